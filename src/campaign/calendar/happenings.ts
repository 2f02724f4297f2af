import type { Day, Span } from '../../rules/calendar/days.ts'
import { moneyText } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { jobsDueDuring, type Job } from '../downtime/jobs.ts'
import { allUpkeep, dueDays } from '../downtime/upkeep.ts'
import type { Almanac } from '../records/almanac.ts'
import type { CalendarEntry } from './entries.ts'

/** Anything that sits on a day. `id` is of the entry, session, job or upkeep. */
export interface Happening {
  kind: CalendarEntry['kind'] | 'session' | 'job' | 'upkeep'
  id: number
  day: Day
  title: string
  /** Not for players. */
  secret?: boolean
  done?: boolean
}

export function happeningOf({ shared, ...entry }: CalendarEntry): Happening {
  return { ...entry, secret: !shared }
}

export function endOf({ id, due, who, title, outcome }: Job & { due: Day }): Happening {
  return { kind: 'job', id, day: due, title: `${who} · ${title}`, done: outcome !== null }
}

/** Jobs that end and payments that come round. A daily payment would mark every day, so is left out. */
export function duesDuring(campaign: Campaign, almanac: Almanac, span: Span): Happening[] {
  const jobs = jobsDueDuring(campaign, span).map(endOf)
  const payments = allUpkeep(campaign)
    .filter(({ everyDays, lapsed }) => everyDays !== 1 && !lapsed)
    .flatMap((upkeep) => {
      const title = `${upkeep.name} · ${moneyText(campaign.rules, upkeep.price)}`
      return [...dueDays(almanac.calendar, upkeep, span)].map((day): Happening => ({
        kind: 'upkeep',
        id: upkeep.id,
        day,
        title,
      }))
    })
  return [...jobs, ...payments]
}
