import { z } from 'zod'
import { figure } from '../wording/words.ts'
import { exact, fraction, sum, toExact, ZERO, type Exact, type Fraction } from './exact.ts'
import { Refusal } from './refusal.ts'
import type { Ruleset } from './ruleset/schema.ts'

/** A price as it was written: exact amounts by coin, so that it follows a change of rates. */
export type Money = Record<string, Exact>
/** Whole coins, by kind. */
export type Coins = Record<string, number>

export const money = z.record(z.string(), exact)

export interface Coin {
  id: string
  name: string
  /** In the standard coin. */
  worth: Fraction
  makesChange: boolean
  /** Changed into the game's own coins when found. */
  foreign: boolean
}

/** The coins of most published dungeons, in gold pieces. */
const USUAL_COINS = [
  { id: 'pp', name: 'platinum', worth: '10', makesChange: false },
  { id: 'gp', name: 'gold', worth: '1', makesChange: true },
  { id: 'ep', name: 'electrum', worth: '1/2', makesChange: false },
  { id: 'sp', name: 'silver', worth: '1/10', makesChange: true },
  { id: 'cp', name: 'copper', worth: '1/100', makesChange: true },
]

const coinages = new WeakMap<Ruleset, Coin[]>()

/** Every coin that the game can meet, dearest first: its own, and the usual ones that it lacks. */
export function coinage(rules: Ruleset): Coin[] {
  let coins = coinages.get(rules)
  if (!coins) {
    const own = rules.money.coins.map((coin) => ({ ...coin, worth: fraction(coin.worth) }))
    const gold = own.find((coin) => coin.id === 'gp')?.worth ?? fraction(1)
    const lacking = USUAL_COINS.filter((usual) => !own.some((coin) => coin.id === usual.id)).map(
      (usual) => ({ ...usual, worth: gold.mul(usual.worth), foreign: true }),
    )
    coins = [...own, ...lacking].sort((a, b) => b.worth.compare(a.worth))
    coinages.set(rules, coins)
  }
  return coins
}

export function coinOf(rules: Ruleset, id: string): Coin {
  const coin = coinage(rules).find((known) => known.id === id)
  if (!coin) throw new Refusal('invalid', `${rules.name} has no coin called "${id}".`)
  return coin
}

/** What a price or a heap of coins comes to in the standard coin. */
export function valueOf(rules: Ruleset, amounts: Money | Coins): Fraction {
  return sum(Object.entries(amounts).map(([id, amount]) => coinOf(rules, id).worth.mul(amount)))
}

/** A price of zero, as for a keepsake. A null price means that it has yet to be valued. */
export function noPrice(rules: Ruleset): Money {
  return { [rules.money.standard]: toExact(ZERO) }
}

/** Adds heaps of coins. The result is sorted and has no zeros, so equal heaps have equal JSON. */
export function addCoins(...heaps: Coins[]): Coins {
  const total: Coins = {}
  for (const [id, count] of heaps.flatMap((heap) => Object.entries(heap))) {
    total[id] = (total[id] ?? 0) + count
  }
  const held = Object.entries(total).filter(([, count]) => count !== 0)
  return Object.fromEntries(held.sort(([a], [b]) => (a < b ? -1 : 1)))
}

export function scaleCoins(coins: Coins, times: number): Coins {
  return addCoins(Object.fromEntries(Object.entries(coins).map(([id, n]) => [id, n * times])))
}

export function addMoney(first: Money, second: Money): Money {
  const total = new Map(Object.entries(first))
  for (const [coin, amount] of Object.entries(second)) {
    total.set(coin, toExact(fraction(amount).add(total.get(coin) ?? 0)))
  }
  return Object.fromEntries(total)
}

export function scaleMoney(price: Money | Coins, factor: Fraction | Exact | number): Money {
  const scaled = Object.entries(price).map(([id, n]) => [id, toExact(fraction(n).mul(factor))])
  return Object.fromEntries(scaled) as Money
}

/** The coins in which change is given, dearest first. Foreign ones serve only below the game's own. */
export function changeCoins(rules: Ruleset): Coin[] {
  const all = coinage(rules).filter((coin) => coin.makesChange)
  const own = all.filter((coin) => !coin.foreign)
  const smallest = own.at(-1)?.worth ?? fraction(1)
  return [...own, ...all.filter((coin) => coin.foreign && coin.worth.lt(smallest))]
}

/** Counts a value out in the fewest coins. `short` is what no coin is small enough to hold. */
export function makeChange(rules: Ruleset, value: Fraction): { coins: Coins; short: Fraction } {
  const coins: Coins = {}
  let short = value
  for (const coin of changeCoins(rules)) {
    const count = short.div(coin.worth).floor()
    if (count.gt(0)) coins[coin.id] = count.valueOf()
    short = short.sub(coin.worth.mul(count))
  }
  return { coins, short }
}

/** A written sum as real coins: foreign coins and parts of a coin are changed, the rest kept. */
export function toCoins(rules: Ruleset, amounts: Money): { coins: Coins; short: Fraction } {
  const kept: Coins = {}
  let loose = ZERO
  for (const [id, amount] of Object.entries(amounts)) {
    const coin = coinOf(rules, id)
    const whole = coin.foreign ? ZERO : fraction(amount).floor()
    kept[id] = whole.valueOf()
    loose = loose.add(fraction(amount).sub(whole).mul(coin.worth))
  }
  const change = makeChange(rules, loose)
  return { coins: addCoins(kept, change.coins), short: change.short }
}

/** "1,482.75 gp". */
export function valueText(rules: Ruleset, value: Fraction): string {
  return `${figure(value)} ${rules.money.standard}`
}

/** "850 gp, 1,200 sp". */
export function moneyText(rules: Ruleset, amounts: Money | Coins): string {
  const parts = coinage(rules).flatMap(({ id }) => {
    const amount = fraction(amounts[id] ?? 0)
    return amount.equals(0) ? [] : [`${figure(amount)} ${id}`]
  })
  return parts.join(', ') || valueText(rules, ZERO)
}

/** A value as it crosses the API: a number of the standard coin, and the same for people. */
export interface Amount {
  value: number
  text: string
}

export function amountOf(rules: Ruleset, value: Fraction): Amount {
  return { value: value.valueOf(), text: valueText(rules, value) }
}

export interface Heap {
  /** "242 gp, 342 sp". */
  text: string
  value: Amount
}

export function heapOf(rules: Ruleset, coins: Coins): Heap {
  return { text: moneyText(rules, coins), value: amountOf(rules, valueOf(rules, coins)) }
}
