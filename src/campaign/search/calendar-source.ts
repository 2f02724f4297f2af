import type { Day } from '../../rules/calendar/days.ts'
import { dateText } from '../../rules/calendar/format.ts'
import type { Calendar } from '../../rules/calendar/schema.ts'
import { fromJson } from '../database/store.ts'
import { source } from './source.ts'

/** An event or a deadline, as a text that is searched. */
export const calendar = source<{ title: string; kind: string; day: Day; calendar: string | null }>({
  code: 9,
  tables: ['calendar_entry'],
  select: `SELECT title, kind, day, (SELECT body FROM calendar) AS calendar
           FROM calendar_entry WHERE id = ?`,
  read: ({ calendar, ...entry }) => ({
    ...entry,
    ...(calendar !== null && { detail: dateText(fromJson<Calendar>(calendar), entry.day) }),
  }),
})
