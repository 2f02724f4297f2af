import Gavel from '@lucide/svelte/icons/gavel'
import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'

export default async function houseRuleEntries(typed: string): Promise<PaletteEntry[]> {
  if (typed.trim().length < 4) return []
  const { settings } = await read('rules.book')
  return settings
    .filter(({ label, choices = {} }) =>
      matches(typed, `house rules ${label} ${Object.values(choices).join(' ')}`),
    )
    .slice(0, 4)
    .map(({ id, label, text }) => ({
      group: 'House rules',
      label,
      detail: text,
      icon: Gavel,
      href: `#/rules?tab=house&change=${id}`,
    }))
}
