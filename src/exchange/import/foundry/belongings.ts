import type { Goods } from '../../../campaign/imports/entries.ts'
import { exact } from '../../../rules/exact.ts'
import { addMoney, coinage, type Money } from '../../../rules/money.ts'
import type { Ruleset } from '../../../rules/ruleset/schema.ts'
import { figure } from '../../../wording/words.ts'
import type { Actor, Item } from './actor.ts'

const GEAR = ['weapon', 'equipment', 'consumable', 'tool', 'loot', 'container', 'backpack']

export const isGear = ({ type, system }: Item): boolean =>
  GEAR.includes(type) && system.quantity > 0

/** Null in a coin that the game lacks. */
function moneyOf(rules: Ruleset, coin: string, amount: number): Money | null {
  const isKnown = coinage(rules).some(({ id }) => id === coin)
  return isKnown ? { [coin]: exact.catch('0').parse(amount) } : null
}

/** What is in their purse and in each of their containers. */
export function coinsOf(rules: Ruleset, { system, items }: Actor, cautions: string[]): Money {
  const heaps = [system, ...items.map((item) => item.system)]
    .flatMap(({ currency }) => Object.entries(currency))
    .filter(([, amount]) => amount > 0)
  let coins: Money = {}
  for (const [coin, amount] of heaps) {
    const money = moneyOf(rules, coin, amount)
    if (money) coins = addMoney(coins, money)
    else cautions.push(`${figure(amount)} ${coin} is left out, since this game has no such coin.`)
  }
  return coins
}

export function goodsOf(rules: Ruleset, { name, type, system }: Item): Goods {
  const { quantity, price, properties, identified, unidentified } = system
  const goods: Goods = {
    kind: 'item',
    name,
    quantity: Math.ceil(quantity),
    price: price?.value ? moneyOf(rules, price.denomination, price.value) : null,
    magic: properties.includes('mgc'),
  }
  if (identified) return goods
  // Its price or its magic would tell the players as much as its name.
  return {
    ...goods,
    name: unidentified.name || `Unidentified ${type}`,
    price: null,
    magic: false,
    trueName: name,
    truePrice: goods.price,
    note: goods.magic ? 'It is magic.' : '',
  }
}
