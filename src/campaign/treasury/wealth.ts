import { sum, type Fraction } from '../../rules/exact.ts'
import { valueOf, type Money } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { coinsHeld, OUTSIDE } from '../records/accounts.ts'
import { KNOWN_PRICE } from '../records/items.ts'

export interface Wealth {
  inCoin: Fraction
  /** Of those that have been valued. */
  inItems: Fraction
  /** How many different items there are. */
  lots: number
}

/** What a holder has, summed without reading its items one by one. */
export function wealthOf({ store, rules }: Campaign, accountId: number): Wealth {
  const prices = store.all<{ price: string | null; quantity: number; lots: number }>(
    `SELECT ${KNOWN_PRICE} AS price, sum(g.quantity) AS quantity, count(*) AS lots
     FROM derived_goods g JOIN item i ON i.id = g.item_id WHERE g.account_id = ? GROUP BY 1`,
    accountId,
  )
  return {
    inCoin: valueOf(rules, coinsHeld(store, accountId)),
    inItems: sum(
      prices.map(({ price, quantity }) =>
        valueOf(rules, fromJson<Money>(price) ?? {}).mul(quantity),
      ),
    ),
    lots: prices.reduce((all, { lots }) => all + lots, 0),
  }
}

/** Every line balances, so the holders' total is the negative of the outside account's. */
export function wealthOfAll(campaign: Campaign): Omit<Wealth, 'lots'> {
  const { inCoin, inItems } = wealthOf(campaign, OUTSIDE)
  return { inCoin: inCoin.neg(), inItems: inItems.neg() }
}
