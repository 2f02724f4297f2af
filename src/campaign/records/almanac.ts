import { z } from 'zod'
import type { Day } from '../../rules/calendar/days.ts'
import { dateText, distanceText, fullDateText, nearDateText } from '../../rules/calendar/format.ts'
import { readDate } from '../../rules/calendar/parse.ts'
import type { Calendar } from '../../rules/calendar/schema.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'

export const dayNumber = z.int().min(-1e10).max(1e10)
/** A date as the GM types it, or the number of a day that a query gave. */
export const when = z.union([z.string().max(200), dayNumber], 'Give a date')
export type When = z.output<typeof when>

/** A day as it crosses the API. */
export interface Dated {
  day: Day
  /** With its year; with its weekday too; and without the year, if that is this year. */
  text: string
  full: string
  short: string
  /** Such as "in 3 days". */
  distance: string
}

/** The campaign's calendar, and where in it the story stands. */
export class Almanac {
  readonly calendar: Calendar
  readonly today: Day

  constructor(calendar: Calendar, today: Day) {
    this.calendar = calendar
    this.today = today
  }

  read(given: When, field: string, near = this.today): Day {
    return typeof given === 'number' ? given : readDate(this.calendar, given, near, field)
  }

  dated(day: Day): Dated {
    const { calendar, today } = this
    return {
      day,
      text: dateText(calendar, day),
      full: fullDateText(calendar, day),
      short: nearDateText(calendar, day, today),
      distance: distanceText(day, today),
    }
  }
}

/** Undefined in a campaign that keeps no calendar. */
export function almanacIfAny({ store }: Campaign): Almanac | undefined {
  const row = store.get<{ body: string; today: Day }>('SELECT body, today FROM calendar')
  return row && new Almanac(fromJson<Calendar>(row.body), row.today)
}

export function almanacOf(campaign: Campaign): Almanac {
  const almanac = almanacIfAny(campaign)
  if (almanac) return almanac
  throw new Refusal('not-found', 'This campaign has no calendar yet. Set one up first.')
}

export function todayOf(campaign: Campaign): Dated | null {
  const almanac = almanacIfAny(campaign)
  return almanac?.dated(almanac.today) ?? null
}

export const typedDate = z.object({ date: when, after: when.optional() })

/** What a typed date will be taken to mean. It is read from `after`, if that is given. */
export function readingOf(campaign: Campaign, { date, after }: z.output<typeof typedDate>): Dated {
  const almanac = almanacOf(campaign)
  return almanac.dated(almanac.read(date, 'date', almanac.read(after ?? almanac.today, 'after')))
}

/** Null with no calendar, or for something from before there was one. */
export function datedIfAny(almanac: Almanac | undefined, day: Day | null): Dated | null {
  return almanac && day !== null ? almanac.dated(day) : null
}
