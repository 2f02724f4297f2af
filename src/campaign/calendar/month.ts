import { z } from 'zod'
import { dateOf, monthAround, weekdayOf, type Day, type Span } from '../../rules/calendar/days.ts'
import { monthText } from '../../rules/calendar/format.ts'
import type { Campaign } from '../campaign.ts'
import { almanacOf, dayNumber, type Almanac, type Dated } from '../records/almanac.ts'
import { entriesWhere } from './entries.ts'
import { duesDuring, happeningOf, type Happening } from './happenings.ts'
import { sessionsDuring } from './spans.ts'

/** Today, if absent. */
export const someDay = z.object({ day: dayNumber.optional() })

/** One month's page, with nothing written on it. */
export interface Leaf extends Span {
  title: string
  /** A festival has no weekdays, but is laid out as wide as a week. */
  festival: boolean
  weekdays: string[]
  /** The blank places before its first day. */
  lead: number
  today: Day
  /** Each day in full, from the first. */
  dates: string[]
  /** The same day of the months on either side, or the nearest that they have. */
  previous: Day
  next: Day
}

export function leafOf(almanac: Almanac, day: Day): Leaf {
  const { calendar, today } = almanac
  const { first, last } = monthAround(calendar, day)
  const alike = (month: Span): Day => Math.min(month.first + day - first, month.last)
  return {
    first,
    last,
    title: monthText(calendar, day),
    festival: dateOf(calendar, day).month.festival,
    weekdays: calendar.weekdays,
    lead: weekdayOf(calendar, first) ?? 0,
    today,
    dates: Array.from({ length: last - first + 1 }, (_, n) => almanac.dated(first + n).full),
    previous: alike(monthAround(calendar, first - 1)),
    next: alike(monthAround(calendar, last + 1)),
  }
}

/** What a day's square has room for, and how much more there is. */
export interface Square {
  shown: Happening[]
  more: number
}

const ROOM = 3

export interface MonthView {
  today: Dated
  leaf: Leaf
  squares: Square[]
}

export function viewMonth(campaign: Campaign, { day }: z.output<typeof someDay>): MonthView {
  const almanac = almanacOf(campaign)
  const leaf = leafOf(almanac, day ?? almanac.today)
  const sessions = sessionsDuring(campaign, leaf)
  const entries = entriesWhere(
    campaign,
    'day BETWEEN ? AND ? ORDER BY kind, id',
    leaf.first,
    leaf.last,
  )
  const dated = Map.groupBy(
    [...entries.map(happeningOf), ...duesDuring(campaign, almanac, leaf)],
    (happening) => happening.day,
  )
  const squares = leaf.dates.map((_, n) => {
    const day = leaf.first + n
    const played = sessions
      .filter(({ first, last }) => first <= day && day <= last)
      .map(({ id, number }): Happening => ({
        kind: 'session',
        id,
        day,
        title: `Session ${number}`,
      }))
    const all = [...played, ...(dated.get(day) ?? [])]
    const shown = all.slice(0, all.length > ROOM ? ROOM - 1 : ROOM)
    return { shown, more: all.length - shown.length }
  })
  return { today: almanac.dated(almanac.today), leaf, squares }
}
