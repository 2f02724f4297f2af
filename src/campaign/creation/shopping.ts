import { z } from 'zod'
import { shoppingList } from '../../rules/creation/roll.ts'
import { costOf, readShopping, type Purchase, type Shop } from '../../rules/creation/shopping.ts'
import type { Fraction } from '../../rules/exact.ts'
import type { FindFields } from '../../rules/lines/treasure/fields.ts'
import { amountOf, moneyText, valueOf, valueText, type Amount } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted, lotText } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'
import { coinsHeld, OUTSIDE, purseOf } from '../records/accounts.ts'
import { characterName } from '../records/characters.ts'
import { record, type Placing } from '../records/events.ts'
import { itemContext } from '../records/items.ts'
import { meaningsOf, readLines, restate, type LineReading } from '../sessions/lines.ts'

export const shopping = z.object({ characterId: rowId, text: shoppingList })

/** A list as it is read, set against a purse. Lines in doubt count for nothing. */
export interface Basket {
  lines: LineReading<{ text: string; price: string; bundle?: number }[], FindFields>[]
  total: Amount
  purse: Amount
  /** Below 0 if the purse falls short. */
  left: Amount
}

export function shopOf(campaign: Campaign, isFree = false): Shop {
  return { ...itemContext(campaign), gear: libraryOf(campaign)('gear'), isFree }
}

export function readList(shop: Shop, text: string): LineReading<Purchase[], FindFields>[] {
  return readLines(text, (line) => readShopping(shop, line))
}

export function basketOf(shop: Shop, text: string, purse: Fraction): Basket {
  const { rules } = shop
  const readings = readList(shop, text)
  const total = costOf(
    rules,
    readings.flatMap((reading) => (reading.sure ? reading.meaning : [])),
  )
  const view = ({ name, quantity, price, bundle }: Purchase) => ({
    text: lotText(quantity, name),
    price: moneyText(rules, price),
    bundle,
  })
  return {
    lines: readings.map((reading) => restate(reading, (purchases) => purchases.map(view))),
    total: amountOf(rules, total),
    purse: amountOf(rules, purse),
    left: amountOf(rules, purse.sub(total)),
  }
}

function coinOf({ store, rules }: Campaign, characterId: number): Fraction {
  return valueOf(rules, coinsHeld(store, purseOf(store, characterId)))
}

export function priceList(
  campaign: Campaign,
  { characterId, text }: z.output<typeof shopping>,
): Basket {
  characterName(campaign, characterId)
  return basketOf(shopOf(campaign), text, coinOf(campaign, characterId))
}

/** Refuses a list that comes to more than a character has. */
export function checkAffordable(
  campaign: Campaign,
  characterId: number,
  purchases: Purchase[],
  field: string,
): void {
  const { rules } = campaign
  const [cost, coin] = [costOf(rules, purchases), coinOf(campaign, characterId)]
  if (cost.equals(0) || cost.lte(coin)) return
  const message = `This comes to ${valueText(rules, cost)}, and ${characterName(campaign, characterId)} has ${valueText(rules, coin)}. Take something off the list.`
  throw new Refusal('overdraft', message, field)
}

/** Each is a transaction of its own, which the treasury can correct. Gives the id of the item. */
export function buy(
  campaign: Campaign,
  characterId: number,
  { name, magic, each, quantity, price }: Purchase,
  { memo = '', ...placing }: Placing & { memo?: string } = {},
): number {
  const { store } = campaign
  const itemId = store.insert('item', { name, magic, price: each })
  const to = purseOf(store, characterId)
  record(campaign, 'purchase', { from: OUTSIDE, to, itemId, quantity, price, memo }, placing)
  return itemId
}

export function buyList(
  campaign: Campaign,
  { characterId, text }: z.output<typeof shopping>,
): { itemIds: number[] } {
  const { rules } = campaign
  const name = characterName(campaign, characterId)
  const purchases = meaningsOf(readList(shopOf(campaign), text)).flat()
  checkAffordable(campaign, characterId, purchases, 'text')
  const [only, another] = purchases
  const what =
    only && !another ? lotText(only.quantity, only.name) : counted(purchases.length, 'thing')
  campaign.describe(`${name} bought ${what} for ${valueText(rules, costOf(rules, purchases))}`)
  return { itemIds: purchases.map((purchase) => buy(campaign, characterId, purchase)) }
}
