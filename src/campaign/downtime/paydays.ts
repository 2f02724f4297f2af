import type { Day, Span } from '../../rules/calendar/days.ts'
import { moneyText, scaleMoney, valueOf } from '../../rules/money.ts'
import { inPayableOrder, type Means, type Owed, type Round } from '../../rules/payment-order.ts'
import { Refusal } from '../../rules/refusal.ts'
import { alphabetically } from '../../wording/matching.ts'
import { counted, figure } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { accountOf, coinsHeld, OUTSIDE } from '../records/accounts.ts'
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

/** With their values, in an order that owes nothing to which was entered first. */
function owing({ rules }: Campaign, due: Payday[]): (Payday & Owed)[] {
  return due
    .map((payday) => {
      const { from, to, price } = payday.upkeep
      return { ...payday, from, to, value: valueOf(rules, price).mul(payday.count) }
    })
    .sort(
      (a, b) =>
        turn(a.upkeep) - turn(b.upkeep) ||
        alphabetically(a.upkeep.name, b.upkeep.name) ||
        a.value.compare(b.value),
    )
}

function refuseTooMany(count: number): void {
  if (count <= MOST_AT_ONCE) return
  const message = `More than ${figure(MOST_AT_ONCE)} payments fall due by then. Check the year, or go in shorter steps.`
  throw new Refusal('invalid', message, 'to')
}

/** The last day after `low`, and up to `high`, that passes a test; `low` if none does. */
function lastPassing(low: Day, high: Day, passes: (day: Day) => boolean): Day {
  if (passes(high)) return high
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2)
    if (passes(middle)) low = middle
    else high = middle
  }
  return low
}

function meansOf({ store, rules }: Campaign, upkeeps: Upkeep[]): Means {
  const payers = upkeeps.flatMap(({ from }) => (from === OUTSIDE ? [] : from))
  return new Map(payers.map((id) => [id, valueOf(rules, coinsHeld(store, id))]))
}

/** The upkeep that is not daily, by the days on which it falls due. */
function byDueDay({ calendar }: Almanac, upkeeps: Upkeep[], last: Day): Map<Day, Payday[]> {
  const due = upkeeps.flatMap((upkeep) =>
    dueDays(calendar, upkeep, { first: upkeep.nextDay, last })
      .take(MOST_AT_ONCE + 1)
      .map((day) => ({ upkeep, day, count: 1 }))
      .toArray(),
  )
  refuseTooMany(due.length)
  return Map.groupBy(due, ({ day }) => day)
}

/** A bank's fee goes by the day, so wages out of one are not gathered until its coin has lain. */
function feeDays(campaign: Campaign, daily: Upkeep[], { first, last }: Span): Day[] {
  const { bank } = campaign.rules.downtime
  if (!bank || !daily.some(({ from }) => accountOf(campaign, from).kind === 'bank')) return []
  const length = Math.min(bank.freeAfterDays, last - first, MOST_AT_ONCE)
  return Array.from({ length }, (_, n) => first + n)
}

/**
 * The payments due by a day, in order. A daily wage is gathered into one payment rather than filling
 * the ledger, but only over days that could each have been paid. It is brought up to date whenever
 * anything else falls due, which may count on it.
 */
export function paydays(
  campaign: Campaign,
  almanac: Almanac,
  last: Day,
  waived: number[],
): Payday[] {
  const upkeeps = allUpkeep(campaign).filter(({ id, lapsed }) => !lapsed && !waived.includes(id))
  const daily = upkeeps.filter(({ everyDays }) => everyDays === 1)
  const others = byDueDay(
    almanac,
    upkeeps.filter(({ everyDays }) => everyDays !== 1),
    last,
  )
  const paid: Payday[] = []
  let means = meansOf(campaign, upkeeps)
  let paidUntil = Math.min(last, ...upkeeps.map(({ nextDay }) => nextDay - 1))
  let solvent = true
  let extraRounds = 0

  function roundTo(day: Day): Round<Payday> {
    const wages = daily.map((upkeep) => ({
      upkeep,
      day,
      count: day - Math.max(paidUntil, upkeep.nextDay - 1),
    }))
    const due = [...wages.filter(({ count }) => count > 0), ...(others.get(day) ?? [])]
    return inPayableOrder(owing(campaign, due), means)
  }

  // Balances run in straight lines until an income begins, so they are lowest on the eve of one.
  function canReach(day: Day): boolean {
    const eves = [day, ...daily.map(({ nextDay }) => nextDay)].map((each) => each - 1)
    const between = new Set(eves.filter((eve) => eve > paidUntil && eve < day))
    return [day, ...between].every((each) => roundTo(each).covered)
  }

  const stops = [
    ...others.keys(),
    ...feeDays(campaign, daily, { first: almanac.today + 1, last }),
    last,
  ]
  for (const stop of stops.sort((a, b) => a - b)) {
    while (paidUntil < stop) {
      // The day on which the coin runs out stands alone, so that the shortfall is dated by it.
      const day = solvent ? Math.max(lastPassing(paidUntil, stop, canReach), paidUntil + 1) : stop
      const { payments, after, covered } = roundTo(day)
      if (day < stop) refuseTooMany(++extraRounds)
      paid.push(...payments)
      means = after
      paidUntil = day
      solvent &&= covered
    }
  }
  return paid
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
    const { id, lapsed, lapsedFrom, nextDay } = upkeep
    campaign.store.update('upkeep', id, {
      next_day: firstDue(calendar, upkeep, last + 1),
      lapsed_from: lapsed ? (lapsedFrom ?? nextDay) : null,
    })
  }
}
