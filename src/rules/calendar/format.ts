import { counted } from '../../wording/words.ts'
import { dateOf, weekdayOf, type Day, type Span, type WorldDate } from './days.ts'
import type { Calendar, Month } from './schema.ts'

/** A festival of one day is written by its name alone. */
export function isOneDay({ days, leapDays }: Month): boolean {
  return days + leapDays === 1
}

function dayAndMonth({ month, dayOfMonth }: WorldDate): string {
  return isOneDay(month) ? month.name : `${dayOfMonth} ${month.name}`
}

/** "14 Frostmoon 412 AR". */
export function dateText(calendar: Calendar, day: Day): string {
  const date = dateOf(calendar, day)
  return `${dayAndMonth(date)} ${date.year} ${calendar.era}`.trim()
}

/** "Market, 14 Frostmoon 412 AR". */
export function fullDateText(calendar: Calendar, day: Day): string {
  const weekday = calendar.weekdays[weekdayOf(calendar, day) ?? -1]
  return (weekday ? `${weekday}, ` : '') + dateText(calendar, day)
}

/** "14 Frostmoon", with the year only if it is not that of `near`. */
export function nearDateText(calendar: Calendar, day: Day, near: Day): string {
  const date = dateOf(calendar, day)
  return date.year === dateOf(calendar, near).year ? dayAndMonth(date) : dateText(calendar, day)
}

export function monthText(calendar: Calendar, day: Day): string {
  const { month, year } = dateOf(calendar, day)
  return `${month.name} ${year} ${calendar.era}`.trim()
}

/** "11–14 Frostmoon 412", "29 Mistmoon – 2 Frostmoon 412". */
export function spanText(calendar: Calendar, { first, last }: Span): string {
  const end = dateText(calendar, last)
  if (first === last) return end
  const { dayOfMonth } = dateOf(calendar, first)
  const oneMonth = dateOf(calendar, last).dayOfMonth - dayOfMonth === last - first
  return oneMonth ? `${dayOfMonth}–${end}` : `${nearDateText(calendar, first, last)} – ${end}`
}

/** "in 3 days", "yesterday". */
export function distanceText(day: Day, today: Day): string {
  const near = ['yesterday', 'today', 'tomorrow'][day - today + 1]
  const days = counted(Math.abs(day - today), 'day')
  return near ?? (day > today ? `in ${days}` : `${days} ago`)
}
