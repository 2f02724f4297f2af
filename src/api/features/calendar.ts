import { advance, advanceDate, previewAdvance } from '../../campaign/calendar/advance.ts'
import { agendaOf, viewDay } from '../../campaign/calendar/day.ts'
import * as design from '../../campaign/calendar/design.ts'
import * as entries from '../../campaign/calendar/entries.ts'
import { someDay, viewMonth } from '../../campaign/calendar/month.ts'
import { dateSession, sessionDates, spanOf } from '../../campaign/calendar/spans.ts'
import { byId, nothing } from '../../campaign/inputs.ts'
import { readingOf, todayOf, typedDate } from '../../campaign/records/almanac.ts'
import { command, correcting, query } from '../procedure.ts'

export const calendar = {
  'calendar.today': query("The world's date, or null with no calendar", nothing, todayOf),
  'calendar.read': query('What a typed date means', typedDate, readingOf),
  'calendar.month': query('A month and what is on it', someDay, viewMonth),
  'calendar.day': query('A day, and who is free on it', someDay, viewDay),
  'calendar.agenda': query('What falls due next', nothing, agendaOf),

  'calendar.design': query('The calendar, and ready-made ones', nothing, design.designsOf),
  'calendar.try': query('A calendar as it would look', design.designTrial, design.previewDesign),
  'calendar.save': correcting('Set up or change the calendar', design.design, design.saveCalendar),

  'calendar.preview': query('What falls due by a date', advance, previewAdvance),
  'calendar.advance': command('Move the date, and post what falls due', advance, advanceDate),

  'calendar.add': command('Add an event or a deadline', entries.newEntry, entries.addEntry),
  'calendar.edit': command('Change an event or a deadline', entries.entryEdit, entries.editEntry),
  'calendar.remove': command('Delete an event or a deadline', byId, entries.removeEntry),

  'calendar.session': query("A session's world dates", byId, spanOf),
  'calendar.dateSession': correcting("Set a session's world dates", sessionDates, dateSession),
}
