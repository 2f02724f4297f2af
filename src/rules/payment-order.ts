import type { Fraction } from './exact.ts'

/** What each holder has, by value. One who is not in it, such as the world, never runs short. */
export type Means = ReadonlyMap<number, Fraction>

export interface Owed {
  from: number
  to: number
  value: Fraction
}

export interface Round<Payment> {
  payments: Payment[]
  after: Means
  /** Nobody is overdrawn on the way. */
  covered: boolean
}

/** Orders payments that fall due together so that coin arrives before it is needed. */
export function inPayableOrder<Payment extends Owed>(
  due: Payment[],
  before: Means,
): Round<Payment> {
  const after = new Map(before)
  const round: Round<Payment> = { payments: [], after, covered: true }
  const waiting = new Set(due)
  const affordable = ({ from, value }: Owed): boolean => after.get(from)?.gte(value) ?? true
  const isAwaited = ({ to }: Owed): boolean =>
    after.has(to) && waiting.values().some(({ from }) => from === to)
  const awaitsNothing = ({ from }: Owed): boolean => !waiting.values().some(({ to }) => to === from)
  const credit = (id: number, value: Fraction): void => {
    const held = after.get(id)
    if (held) after.set(id, held.add(value))
  }
  const next = (): Payment | undefined =>
    waiting.values().find((each) => affordable(each) && isAwaited(each)) ??
    waiting.values().find(affordable) ??
    // The shortfall is laid on whoever causes it, not on those who wait for their coin.
    waiting.values().find(awaitsNothing) ??
    waiting.values().next().value

  for (let payment = next(); payment; payment = next()) {
    round.covered &&= affordable(payment)
    round.payments.push(payment)
    waiting.delete(payment)
    credit(payment.from, payment.value.neg())
    credit(payment.to, payment.value)
  }
  return round
}
