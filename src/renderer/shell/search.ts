import BookX from '@lucide/svelte/icons/book-x'
import Redo from '@lucide/svelte/icons/redo-2'
import Undo from '@lucide/svelte/icons/undo-2'
import { matches } from '../../wording/matching.ts'
import { attempt } from '../backend/act.ts'
import { stepHistory } from '../backend/undo.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { closeCampaign } from './commands.svelte.ts'
import { paletteSources, sections } from './features.ts'
import { ranked } from './ranking.ts'

const screens = sections.map(({ label, icon, path }): PaletteEntry => ({
  group: 'Go to',
  label,
  icon,
  href: `#${path}`,
}))

const actions: PaletteEntry[] = [
  { group: 'Actions', label: 'Undo', icon: Undo, action: () => stepHistory('undo') },
  { group: 'Actions', label: 'Redo', icon: Redo, action: () => stepHistory('redo') },
  { group: 'Actions', label: 'Close campaign', icon: BookX, action: closeCampaign },
]

/** What the palette offers for the typed words. */
export async function search(typed: string): Promise<PaletteEntry[]> {
  const fits = ({ label }: PaletteEntry): boolean => matches(typed, label)
  const found = await Promise.all(paletteSources.map((source) => attempt(() => source(typed))))
  return ranked(
    [
      ...screens.filter(fits),
      ...found.flatMap((each) => each?.value ?? []),
      ...actions.filter(fits),
    ],
    typed,
  )
}
