import {
  amountOf,
  moneyText,
  valueOf,
  type Amount,
  type Coins,
  type Money,
} from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { accountOf, coinsHeld, holders, type Account } from '../records/accounts.ts'
import { KNOWN_PRICE } from '../records/items.ts'
import { wealthOf, wealthOfAll } from './wealth.ts'

export interface HeldItem {
  id: number
  name: string
  quantity: number
  magic: boolean
  /** Of all of them; null while not yet valued. */
  value: Amount | null
}

export interface Holding extends Account {
  coins: Coins
  coinText: string
  coinValue: Amount
  items: HeldItem[]
  itemValue: Amount
  /** Coins and valued items. */
  worth: Amount
}

function itemsOf({ store, rules }: Campaign, accountId: number): HeldItem[] {
  return store
    .all<{ id: number; name: string; quantity: number; magic: number; price: string | null }>(
      `SELECT i.id, i.name, g.quantity, i.magic, ${KNOWN_PRICE} AS price
       FROM derived_goods g JOIN item i ON i.id = g.item_id WHERE g.account_id = ? ORDER BY i.id`,
      accountId,
    )
    .map(({ price, ...item }) => ({
      ...item,
      magic: Boolean(item.magic),
      value:
        price === null
          ? null
          : amountOf(rules, valueOf(rules, fromJson<Money>(price)).mul(item.quantity)),
    }))
}

export function holdingOf(campaign: Campaign, { id }: { id: number }): Holding {
  const { store, rules } = campaign
  const coins = coinsHeld(store, id)
  const { inCoin, inItems } = wealthOf(campaign, id)
  return {
    ...accountOf(campaign, id),
    coins,
    coinText: moneyText(rules, coins),
    coinValue: amountOf(rules, inCoin),
    items: itemsOf(campaign, id),
    itemValue: amountOf(rules, inItems),
    worth: amountOf(rules, inCoin.add(inItems)),
  }
}

export function allHoldings(campaign: Campaign): { total: Amount; holders: Holding[] } {
  const { inCoin, inItems } = wealthOfAll(campaign)
  return {
    total: amountOf(campaign.rules, inCoin.add(inItems)),
    holders: holders(campaign).map((account) => holdingOf(campaign, account)),
  }
}

export function coinsOfHolder({ store }: Campaign, accountId: number): Coins {
  return coinsHeld(store, accountId)
}
