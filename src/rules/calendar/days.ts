import { sumOf } from '../exact.ts'
import type { Calendar, Month } from './schema.ts'

/** A count of days, from 0 on the first day of year 1. Year 0 and those before it count back. */
export type Day = number

export interface WorldDate {
  year: number
  month: Month
  /** From 1. */
  dayOfMonth: number
}

/** How many leap years there are from year 1 up to, but not including, this one. */
function leapsBefore({ leap }: Calendar, year: number): number {
  const each = (period?: number | null): number => (period ? Math.floor((year - 1) / period) : 0)
  return each(leap?.every) - each(leap?.except) + each(leap?.unless)
}

export function lengthOf(calendar: Calendar, month: Month, year: number): number {
  const leaps = leapsBefore(calendar, year + 1) - leapsBefore(calendar, year)
  return month.days + leaps * month.leapDays
}

/** The days that some of the months have held, from year 1 until a month begins. */
function daysBefore(calendar: Calendar, counted: Month[], year: number, until?: Month): number {
  const place = (month: Month): number => calendar.months.indexOf(month)
  const leaps = leapsBefore(calendar, year)
  return sumOf(counted, (month) => {
    const thisYear = until && place(month) < place(until) ? lengthOf(calendar, month, year) : 0
    return month.days * (year - 1) + month.leapDays * leaps + thisYear
  })
}

function yearStart(calendar: Calendar, year: number): Day {
  return daysBefore(calendar, calendar.months, year)
}

export function dayOf(calendar: Calendar, { year, month, dayOfMonth }: WorldDate): Day {
  return daysBefore(calendar, calendar.months, year, month) + dayOfMonth - 1
}

const LONG_RUN = 1_000_000

export function dateOf(calendar: Calendar, day: Day): WorldDate {
  const meanYear = yearStart(calendar, LONG_RUN + 1) / LONG_RUN
  let year = Math.floor(day / meanYear) + 1
  while (yearStart(calendar, year) > day) year--
  for (let left = day - yearStart(calendar, year); ; year++) {
    for (const month of calendar.months) {
      const length = lengthOf(calendar, month, year)
      if (left < length) return { year, month, dayOfMonth: left + 1 }
      left -= length
    }
  }
}

/** A day's place in the week, from 0. A festival's days have none. */
export function weekdayOf(calendar: Calendar, day: Day): number | null {
  const { year, month, dayOfMonth } = dateOf(calendar, day)
  if (month.festival) return null
  const inWeeks = calendar.months.filter(({ festival }) => !festival)
  const count = daysBefore(calendar, inWeeks, year, month) + dayOfMonth - 1 + calendar.firstWeekday
  const week = calendar.weekdays.length
  return ((count % week) + week) % week
}

export interface Span {
  first: Day
  last: Day
}

/** That date, or the last day of its month if the month is too short. */
function within(calendar: Calendar, { year, month, dayOfMonth }: WorldDate): Day {
  const last = lengthOf(calendar, month, year)
  return dayOf(calendar, { year, month, dayOfMonth: Math.min(dayOfMonth, last) })
}

export function monthAround(calendar: Calendar, day: Day): Span {
  const { year, month, dayOfMonth } = dateOf(calendar, day)
  const first = day - dayOfMonth + 1
  return { first, last: first + lengthOf(calendar, month, year) - 1 }
}

/** That day of the next month, or the last day of one too short. Festivals are passed over. */
export function inNextMonth(calendar: Calendar, day: Day, dayOfMonth: number): Day {
  const { first, last } = monthAround(calendar, monthAround(calendar, day).last + 1)
  return dateOf(calendar, first).month.festival
    ? inNextMonth(calendar, first, dayOfMonth)
    : Math.min(first + dayOfMonth - 1, last)
}

/** The same day of the month, some months on or back, or the last day of one too short. */
export function monthsOn(calendar: Calendar, day: Day, count: number): Day {
  const { year, month, dayOfMonth } = dateOf(calendar, day)
  const inYear = (each: number): Month[] =>
    calendar.months.filter((it) => !it.festival && lengthOf(calendar, it, each) > 0)
  const passed = inYear(year).filter(
    (it) => dayOf(calendar, { year, month: it, dayOfMonth: 1 }) <= day,
  )
  // A festival lies between two months, and is one step from either.
  let place = passed.length - 1 + count + Number(month.festival && count < 0)
  let reached = year
  while (place < 0) place += inYear(--reached).length
  while (place >= inYear(reached).length) place -= inYear(reached++).length
  return count === 0
    ? day
    : within(calendar, { year: reached, month: inYear(reached)[place] ?? month, dayOfMonth })
}

export function yearsOn(calendar: Calendar, day: Day, count: number): Day {
  const date = dateOf(calendar, day)
  return within(calendar, { ...date, year: date.year + count })
}

/**
 * The day that is written the same way in an edited calendar. Where its month is now too short,
 * it is the month's last day and is not `exact`; where the month is gone, there is none.
 */
export function carryDay(
  before: Calendar,
  after: Calendar,
  day: Day,
): { day: Day; exact: boolean } | undefined {
  const { year, month: old, dayOfMonth } = dateOf(before, day)
  // A month that was removed and then typed in again has a new id, but is the same month.
  const month =
    after.months.find(({ id }) => id === old.id) ??
    after.months.find(({ name }) => name === old.name)
  if (!month) return undefined
  return {
    day: within(after, { year, month, dayOfMonth }),
    exact: dayOfMonth <= lengthOf(after, month, year),
  }
}
