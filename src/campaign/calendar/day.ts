import type { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { openJobs } from '../downtime/jobs.ts'
import { almanacIfAny, almanacOf, type Dated } from '../records/almanac.ts'
import { entriesWhere, type CalendarEntry } from './entries.ts'
import { duesDuring, endOf, happeningOf, type Happening } from './happenings.ts'
import type { someDay } from './month.ts'
import { sessionsDuring, type DatedSession } from './spans.ts'
import { whereabouts, type Whereabouts } from './whereabouts.ts'

export interface DayView {
  date: Dated
  sessions: DatedSession[]
  entries: CalendarEntry[]
  dues: Happening[]
  roster: Whereabouts[]
}

export function viewDay(campaign: Campaign, input: z.output<typeof someDay>): DayView {
  const almanac = almanacOf(campaign)
  const { day = almanac.today } = input
  const span = { first: day, last: day }
  return {
    date: almanac.dated(day),
    sessions: sessionsDuring(campaign, span),
    entries: entriesWhere(campaign, 'day = ? ORDER BY kind, id', day),
    dues: duesDuring(campaign, almanac, span),
    roster: whereabouts(campaign, { day }),
  }
}

export interface Agenda {
  today: Dated
  /** Soonest first. A deadline that has passed, or a check not yet made, stays until dealt with. */
  coming: (Happening & { date: Dated; late: boolean })[]
}

const AGENDA_LENGTH = 6
const LOOK_AHEAD = 366

/** What falls due next. Null in a campaign that keeps no calendar. */
export function agendaOf(campaign: Campaign): Agenda | null {
  const almanac = almanacIfAny(campaign)
  if (!almanac) return null
  const { today } = almanac
  const soonest = (condition: string): Happening[] =>
    entriesWhere(campaign, `${condition} LIMIT ${AGENDA_LENGTH}`, today).map(happeningOf)
  const late = soonest("kind = 'deadline' AND NOT done AND day < ? ORDER BY day DESC").reverse()
  const waiting = openJobs(campaign).flatMap(({ due, ...job }) =>
    due !== null && due < today ? endOf({ ...job, due }) : [],
  )
  const dues = duesDuring(campaign, almanac, { first: today, last: today + LOOK_AHEAD })
  // A payment is listed for its next day only.
  const next = Map.groupBy(dues, ({ kind, id }) => `${kind} ${id}`)
    .values()
    .flatMap((days) => days.slice(0, 1))
  const ahead = [...soonest('day >= ? AND NOT done ORDER BY day'), ...next]
    .filter(({ done }) => !done)
    .sort((a, b) => a.day - b.day)
    .slice(0, AGENDA_LENGTH)
  return {
    today: almanac.dated(today),
    coming: [...late, ...waiting, ...ahead].map((happening) => ({
      ...happening,
      date: almanac.dated(happening.day),
      late: happening.day < today,
    })),
  }
}
