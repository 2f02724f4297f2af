import { allEntries, type CalendarEntry } from '../../campaign/calendar/entries.ts'
import type { Audience } from '../../campaign/players/audience.ts'
import { almanacIfAny } from '../../campaign/records/almanac.ts'

export interface CalendarRecord {
  today: string
  entries: (Pick<CalendarEntry, 'title' | 'kind' | 'done' | 'shared'> & { date: string })[]
}

/** Null in a campaign that keeps no calendar. */
export function calendarFor({ campaign }: Audience): CalendarRecord | null {
  const almanac = almanacIfAny(campaign)
  if (!almanac) return null
  return {
    today: almanac.dated(almanac.today).text,
    entries: allEntries(campaign).map(({ day, title, kind, done, shared }) => ({
      date: almanac.dated(day).text,
      title,
      kind,
      done,
      shared,
    })),
  }
}
