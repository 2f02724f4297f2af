import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { ENTRY_KINDS, entryHref, libraryHref } from '../links/library.ts'

const SHORTEST = 3

export default async function entries(typed: string): Promise<PaletteEntry[]> {
  if (typed.length < SHORTEST) return []
  const { rows } = await read('library.list', { find: typed.slice(0, 200), limit: 6 })
  const { icon } = ENTRY_KINDS.monsters
  const bestiary = { group: 'Go to', label: 'Bestiary', icon, href: libraryHref('monsters') }
  return [
    ...(matches(typed, bestiary.label) ? [bestiary] : []),
    ...rows.map((row): PaletteEntry => ({
      group: 'Library',
      label: row.name,
      detail: [row.figure, row.gist].filter(Boolean).join(' · '),
      icon: ENTRY_KINDS[row.kind].icon,
      href: entryHref(row),
      // What the campaign itself has by that name comes first.
      demoted: row.id ? undefined : 'mention',
    })),
  ]
}
