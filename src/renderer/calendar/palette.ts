import FastForward from '@lucide/svelte/icons/fast-forward'
import Hourglass from '@lucide/svelte/icons/hourglass'
import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { advanceHref, JOB_HREF } from '../links/calendar.ts'

export default async function entries(typed: string): Promise<PaletteEntry[]> {
  const today = await read('calendar.today')
  const found: PaletteEntry[] = []
  if (today && matches(typed, 'Advance the date time')) {
    const label = 'Advance the date'
    found.push({
      group: 'Actions',
      label,
      detail: today.text,
      icon: FastForward,
      href: advanceHref(),
    })
  }
  if (typed.trim() && matches(typed, 'Start a downtime job training carousing research')) {
    found.push({ group: 'Actions', label: 'Start a downtime job', icon: Hourglass, href: JOB_HREF })
  }
  return found
}
