import Scale from '@lucide/svelte/icons/scale'
import { matches } from '../../wording/matching.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { CREDITS_HREF } from '../links/credits.ts'

const label = 'Credits and licences'

export default async function (typed: string): Promise<PaletteEntry[]> {
  const isWanted = typed && matches(typed, `${label} licenses`)
  return isWanted ? [{ group: 'Actions', label, icon: Scale, href: CREDITS_HREF }] : []
}
