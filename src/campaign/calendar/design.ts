import { z } from 'zod'
import { carryDay, type Day } from '../../rules/calendar/days.ts'
import { dateText } from '../../rules/calendar/format.ts'
import { readDate } from '../../rules/calendar/parse.ts'
import { PRESETS, type Preset } from '../../rules/calendar/presets.ts'
import { calendarSchema, type Calendar } from '../../rules/calendar/schema.ts'
import { sumOf } from '../../rules/exact.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted, figure, listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { Almanac, almanacIfAny, dayNumber, type Dated } from '../records/almanac.ts'
import { leafOf, type Leaf } from './month.ts'

/** `today` is read only for a first calendar, or one in which today's date no longer exists. */
export const design = z.object({ calendar: calendarSchema, today: z.string().default('') })
export const designTrial = design.extend({ day: dayNumber.optional() })
type Design = z.output<typeof design>

/** Every column that holds a date, and in which rows if not all. */
const DAY_COLUMNS = [
  ['calendar_entry', 'day'],
  ['session_span', 'first_day'],
  ['session_span', 'last_day'],
  ['upkeep', 'next_day', 'every_days IS NULL'],
  ['upkeep', 'lapsed_from', 'every_days IS NULL'],
  ['event', 'day'],
] as const

const NAMED_AT_MOST = 3

/** Why the dates that the GM wrote cannot all be kept, if they cannot. */
function objectionTo({ store }: Campaign, before: Calendar, after: Calendar): string | null {
  const spans = store.all<{ number: number; first: Day; last: Day }>(
    `SELECT s.number, first_day AS first, last_day AS last
     FROM session_span JOIN session s ON s.id = session_id ORDER BY s.number`,
  )
  const lost = [
    ...spans.flatMap(({ number, first, last }) =>
      [...new Set([first, last])].map((day) => ({ day, name: `session ${number}` })),
    ),
    ...store.all<{ day: Day; name: string }>(
      "SELECT day, '“' || title || '”' AS name FROM calendar_entry ORDER BY day",
    ),
  ].filter(({ day }) => !carryDay(before, after, day)?.exact)
  if (lost.length > 0) {
    const named = lost
      .slice(0, NAMED_AT_MOST)
      .map((it) => `${it.name} (${dateText(before, it.day)})`)
    if (lost.length > named.length) named.push(`${figure(lost.length - named.length)} more`)
    return `This calendar has no day for ${listed(named)}. Keep the days, or change those dates first.`
  }
  const carried = (day: Day): Day => carryDay(before, after, day)?.day ?? day
  const turned = spans.find(({ first, last }) => carried(first) > carried(last))
  return turned
    ? `With the months in this order, session ${turned.number} would end before it began. Change its dates first.`
    : null
}

/** The calendar as it would stand, and whether today had to be typed in. */
function redrawn(old: Almanac | undefined, { calendar, today }: Design): [Almanac, boolean] {
  const kept = old && carryDay(old.calendar, calendar, old.today)
  if (kept?.exact) return [new Almanac(calendar, kept.day), false]
  if (old && today.trim() === '') {
    const was = dateText(old.calendar, old.today)
    throw new Refusal('invalid', `This calendar has no ${was}. Give today’s date in it.`, 'today')
  }
  return [new Almanac(calendar, readDate(calendar, today, kept?.day ?? 0, 'today')), true]
}

function carryDays({ store }: Campaign, old: Almanac, now: Almanac): void {
  for (const [table, column, rows = 'TRUE'] of DAY_COLUMNS) {
    const dated = store.all<{ id: number; day: Day }>(
      `SELECT id, ${column} AS day FROM ${table} WHERE ${column} IS NOT NULL AND ${rows}`,
    )
    for (const [day, sharing] of Map.groupBy(dated, (row) => row.day)) {
      // A day that the app stamped, unlike one that the GM wrote, may be in a month that is gone.
      // It stays as far from today as it was.
      const carried = carryDay(old.calendar, now.calendar, day)?.day ?? now.today + day - old.today
      if (carried !== day)
        for (const { id } of sharing) store.update(table, id, { [column]: carried })
    }
  }
  // What comes round every so many days goes by the count, whatever the days are called.
  store.run(
    'UPDATE upkeep SET next_day = next_day + @by, lapsed_from = lapsed_from + @by WHERE every_days',
    { by: now.today - old.today },
  )
}

export function saveCalendar(campaign: Campaign, input: Design): void {
  const old = almanacIfAny(campaign)
  const [now] = redrawn(old, input)
  const row = { body: now.calendar, today: now.today }
  campaign.describe(old ? 'Changed the calendar' : 'Set up the calendar')
  if (!old) return void campaign.store.insert('calendar', { id: 1, ...row })
  const objection = objectionTo(campaign, old.calendar, now.calendar)
  if (objection) throw new Refusal('invalid', objection)
  carryDays(campaign, old, now)
  campaign.store.update('calendar', 1, row)
}

export function designsOf(campaign: Campaign): { calendar: Calendar | null; presets: Preset[] } {
  return { calendar: almanacIfAny(campaign)?.calendar ?? null, presets: PRESETS }
}

export interface DesignPreview {
  today: Dated
  asksToday: boolean
  /** The month of the day asked for, or else of today. */
  leaf: Leaf
  /** Such as "365 days, and 366 in a leap year". */
  year: string
  objection: string | null
}

export function previewDesign(
  campaign: Campaign,
  input: z.output<typeof designTrial>,
): DesignPreview {
  const old = almanacIfAny(campaign)
  const [now, asksToday] = redrawn(old, input)
  const { months, leap } = now.calendar
  const days = sumOf(months, (month) => month.days)
  const more = leap ? sumOf(months, (month) => month.leapDays) : 0
  return {
    today: now.dated(now.today),
    asksToday,
    leaf: leafOf(now, input.day ?? now.today),
    year: counted(days, 'day') + (more > 0 ? `, and ${figure(days + more)} in a leap year` : ''),
    objection: old ? objectionTo(campaign, old.calendar, now.calendar) : null,
  }
}
