import { z } from 'zod'
import type { Day, Span } from '../../rules/calendar/days.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId } from '../inputs.ts'
import { almanacOf, when } from '../records/almanac.ts'

const kind = z.enum(['event', 'deadline'])

export const newEntry = z.object({
  date: when,
  title: label,
  kind: kind.default('event'),
  shared: z.boolean().default(false),
})
export const entryEdit = z.object({
  id: rowId,
  date: when.optional(),
  title: label.optional(),
  kind: kind.optional(),
  shared: z.boolean().optional(),
  done: z.boolean().optional(),
})

/** An event or a deadline. It is for the GM alone unless it is `shared`. */
export interface CalendarEntry {
  id: number
  day: Day
  title: string
  kind: z.output<typeof kind>
  shared: boolean
  done: boolean
}

/** The entries that meet an SQL condition, which may end in its own order and limit. */
export function entriesWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): CalendarEntry[] {
  return store
    .all<CalendarEntry>(
      `SELECT id, day, title, kind, shared, done FROM calendar_entry WHERE ${condition}`,
      ...parameters,
    )
    .map((row) => ({ ...row, shared: Boolean(row.shared), done: Boolean(row.done) }))
}

export function allEntries(campaign: Campaign): CalendarEntry[] {
  return entriesWhere(campaign, '1 ORDER BY day, id')
}

const DEADLINES_AHEAD = 5

/** What fell within some days, then the next deadlines that are still open. */
export function entriesAbout(campaign: Campaign, span: Span): CalendarEntry[] {
  const some = (condition: string, limit: number): CalendarEntry[] =>
    entriesWhere(campaign, `${condition} ORDER BY day, id LIMIT @limit`, {
      ...span,
      limit,
    })
  return [
    ...some('day BETWEEN @first AND @last', -1),
    ...some("kind = 'deadline' AND NOT done AND day > @last", DEADLINES_AHEAD),
  ]
}

function entryOf(campaign: Campaign, id: number): CalendarEntry {
  return found(entriesWhere(campaign, 'id = ?', id)[0], 'event or deadline')
}

export function addEntry(
  campaign: Campaign,
  { date, ...entry }: z.output<typeof newEntry>,
): { id: number } {
  const day = almanacOf(campaign).read(date, 'date')
  campaign.describe(`Put “${entry.title}” on the calendar`)
  return { id: campaign.store.insert('calendar_entry', { ...entry, day }) }
}

export function editEntry(
  campaign: Campaign,
  { id, date, ...changes }: z.output<typeof entryEdit>,
): void {
  const { title, day } = entryOf(campaign, id)
  const moved = almanacOf(campaign).read(date ?? day, 'date')
  campaign.store.update('calendar_entry', id, { ...changes, day: moved })
  campaign.describe(changes.done ? `Dealt with “${title}”` : `Changed “${title}” on the calendar`)
}

export function removeEntry(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Took “${entryOf(campaign, id).title}” off the calendar`)
  campaign.store.remove('calendar_entry', id)
}
