import { z } from 'zod'
import type { Day } from '../../rules/calendar/days.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { endJob } from '../downtime/ending.ts'
import { openJobs } from '../downtime/jobs.ts'
import { paydays, payUpkeep, rollOn } from '../downtime/paydays.ts'
import { rowId } from '../inputs.ts'
import { almanacOf, when, type Almanac, type Dated } from '../records/almanac.ts'
import { flagsWhere } from '../records/flags.ts'
import { placeNow } from '../records/order.ts'
import { feeText } from '../treasury/entries.ts'
import { entriesWhere } from './entries.ts'

/** `waive` names upkeep that goes unpaid this time, and is not owed afterwards. */
export const advance = z.object({ to: when, waive: z.array(rowId).default([]) })
type Advance = z.output<typeof advance>

/** Something that falls due on the way to a date. */
export interface Due {
  date: Dated
  kind: 'job' | 'upkeep' | 'event' | 'deadline'
  /** Of the job, the upkeep or the entry. */
  id: number
  text: string
  /** Why it cannot be paid, if it cannot. */
  shortfall?: string
}

export interface Passage {
  to: Dated
  days: number
  dues: Due[]
}

/** Something to record on a day, which says what it did. */
interface DueAction extends Pick<Due, 'kind' | 'id'> {
  day: Day
  run(): { text: string; eventId?: number }
}

const ENTRIES_LISTED = 100

function errandsUntil(
  campaign: Campaign,
  almanac: Almanac,
  to: Day,
  waived: number[],
): DueAction[] {
  const { today } = almanac
  const jobs = openJobs(campaign).flatMap((job): DueAction | [] => {
    const { id, due, who, title } = job
    if (due === null || due > to) return []
    if (job.check && !job.fallen) {
      const text = `${who} is ready to roll for ${title}`
      return due > today ? { kind: 'job', id, day: due, run: () => ({ text }) } : []
    }
    const day = Math.max(due, today)
    return { kind: 'job', id, day, run: () => ({ text: endJob(campaign, job, 'done', day) }) }
  })
  const payments = paydays(campaign, almanac, to, waived).map((payday): DueAction => ({
    kind: 'upkeep',
    id: payday.upkeep.id,
    day: payday.day,
    run: () => payUpkeep(campaign, payday),
  }))
  const entries = entriesWhere(
    campaign,
    `day > ? AND day <= ? AND NOT done ORDER BY day, id LIMIT ${ENTRIES_LISTED}`,
    today,
    to,
  ).map(({ kind, id, day, title }): DueAction => ({ kind, id, day, run: () => ({ text: title }) }))
  return [...jobs, ...payments, ...entries].sort((a, b) => a.day - b.day)
}

/** Records all that falls due, in order, whether or not it can be paid. Going back records nothing. */
function pass(campaign: Campaign, input: Advance): Passage {
  const almanac = almanacOf(campaign)
  const to = almanac.read(input.to, 'to')
  const passage = { to: almanac.dated(to), days: to - almanac.today }
  campaign.store.update('calendar', 1, { today: to })
  if (to < almanac.today) return { ...passage, dues: [] }

  const start = placeNow(campaign)
  const done = errandsUntil(campaign, almanac, to, input.waive).map(({ run, ...action }) => ({
    ...action,
    ...run(),
  }))
  rollOn(campaign, almanac, to)
  campaign.refold()
  const shortfalls = new Map(
    flagsWhere(campaign, 'e.at >= ?', start).map((flag) => [flag.eventId, flag.text]),
  )
  const dues = done.map(({ day, eventId = 0, ...due }) => ({
    ...due,
    text: due.text + feeText(campaign, eventId),
    date: almanac.dated(day),
    shortfall: shortfalls.get(eventId),
  }))
  return { ...passage, dues }
}

export function previewAdvance(campaign: Campaign, input: Advance): Passage {
  return campaign.rehearse(
    () => pass(campaign, input),
    (passage) => passage,
  )
}

export function advanceDate(campaign: Campaign, input: Advance): Passage {
  const passage = pass(campaign, input)
  const { to, days, dues } = passage
  const unpaid = dues.find((due) => due.shortfall)
  if (unpaid) {
    const cause = `On ${unpaid.date.short}, ${unpaid.shortfall} (${unpaid.text})`
    const remedy = 'The date has not moved. Find the coin, waive the payment, or stop earlier.'
    throw new Refusal('overdraft', `${cause}\n${remedy}`)
  }
  campaign.describe(
    days < 0
      ? `Turned the date back to ${to.text}`
      : `Advanced ${counted(days, 'day')} to ${to.text}`,
  )
  return passage
}
