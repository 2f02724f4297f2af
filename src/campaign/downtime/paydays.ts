import type { Day } from '../../rules/calendar/days.ts'
import { moneyText, scaleMoney } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted, figure } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { OUTSIDE } from '../records/accounts.ts'
import type { Almanac } from '../records/almanac.ts'
import { record } from '../records/events.ts'
import { allUpkeep, dueDays, firstDue, partiesText, type Upkeep } from './upkeep.ts'

/** One payment. That of a daily wage covers `count` days, up to and including `day`. */
export interface Payday {
  upkeep: Upkeep
  day: Day
  count: number
}

const MOST_AT_ONCE = 1000

/** On one day, coin comes in before it changes hands, and changes hands before it goes out. */
function turn({ from, to }: Upkeep): number {
  return Number(from !== OUTSIDE) + Number(to === OUTSIDE)
}

/**
 * The payments due by a day, in order. A daily wage is gathered into one payment rather than filling
 * the ledger, but is brought up to date whenever anything else falls due, which may count on it.
 */
export function paydays(
  campaign: Campaign,
  almanac: Almanac,
  last: Day,
  waived: number[],
): Payday[] {
  const upkeeps = allUpkeep(campaign).filter(({ id, lapsed }) => !lapsed && !waived.includes(id))
  const due = upkeeps
    .filter(({ everyDays }) => everyDays !== 1)
    .flatMap((upkeep) =>
      dueDays(almanac.calendar, upkeep, { first: upkeep.nextDay, last })
        .take(MOST_AT_ONCE + 1)
        .map((day) => ({ upkeep, day, count: 1 }))
        .toArray(),
    )
  if (due.length > MOST_AT_ONCE) {
    const message = `More than ${figure(MOST_AT_ONCE)} payments fall due by then. Check the year, or go in shorter steps.`
    throw new Refusal('invalid', message, 'to')
  }
  const stops = [...new Set([...due.map(({ day }) => day), last])].sort((a, b) => a - b)
  for (const upkeep of upkeeps.filter(({ everyDays }) => everyDays === 1)) {
    let paidUntil = upkeep.nextDay - 1
    for (const day of stops.filter((stop) => stop >= upkeep.nextDay)) {
      due.push({ upkeep, day, count: day - paidUntil })
      paidUntil = day
    }
  }
  return due.sort((a, b) => a.day - b.day || turn(a.upkeep) - turn(b.upkeep))
}

/** Records it as an ordinary dealing, which the ledger can correct like any other. */
export function payUpkeep(
  campaign: Campaign,
  { upkeep, day, count }: Payday,
): { eventId: number; text: string } {
  const { rules } = campaign
  const { name, from, to } = upkeep
  const price = scaleMoney(upkeep.price, count)
  const memo =
    count > 1 ? `${name}, ${counted(count, 'day')} at ${moneyText(rules, upkeep.price)}` : name
  return {
    eventId: record(campaign, 'payment', { from, to, price, memo }, { day }),
    text: `${memo}: ${moneyText(rules, price)} ${partiesText(campaign, upkeep)}`,
  }
}

/** Moves each upkeep's next date past a day, whether it was paid, waived or lapsed. */
export function rollOn(campaign: Campaign, { calendar }: Almanac, last: Day): void {
  for (const upkeep of allUpkeep(campaign)) {
    campaign.store.update('upkeep', upkeep.id, { next_day: firstDue(calendar, upkeep, last + 1) })
  }
}
