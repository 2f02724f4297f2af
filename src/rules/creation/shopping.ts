// A line of a shopping list is a line of treasure, with the library's price where it gives none.
import { lotText } from '../../wording/words.ts'
import { sum, type Fraction } from '../exact.ts'
import type { Entries } from '../library/catalogue.ts'
import { priceOfGear } from '../library/finds.ts'
import type { Gear } from '../library/schema.ts'
import type { Doubt, Find, Reading } from '../lines/readings.ts'
import type { Context } from '../lines/treasure/context.ts'
import type { FindFields } from '../lines/treasure/fields.ts'
import { fieldsIn, readTreasure } from '../lines/treasure/read.ts'
import { noPrice, scaleMoney, toCoins, valueOf, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'

export interface Shop extends Context {
  gear: Entries<Gear>
  /** Nothing is paid, so nothing needs a price. */
  isFree: boolean
}

export interface Purchase {
  name: string
  quantity: number
  magic: boolean
  /** What one is worth, if that is known. */
  each: Money | null
  /** What is paid for them all. */
  price: Money
  /** Set where the number was rounded up to whole bundles of this many. */
  bundle?: number
}

export type ShoppingReading = Reading<Purchase[], FindFields>

type Wanted = Omit<Extract<Find, { kind: 'item' }>, 'kind'>

/** "3 torches", "3 x torch" and "torch x3". */
const COUNTED = /^(?:([1-9]\d{0,3})(?: ?[x×])? (.+)|(.+) [x×] ?([1-9]\d{0,3}))$/i

/** Some of the library's names hold numbers and brackets, which would put any other line in doubt. */
function listedIn({ gear }: Shop, words: string): Wanted | undefined {
  const [, before, first, second, after] = COUNTED.exec(words) ?? []
  const whole = gear.named(words)
  const entry = whole ?? gear.named(first ?? second ?? '')
  const quantity = whole ? 1 : Number(before ?? after)
  return entry && { name: entry.name, quantity, price: null, magic: false }
}

function wantedIn(shop: Shop, line: string): Reading<Wanted[], FindFields> {
  const whole = listedIn(shop, line)
  const parts = whole ? [whole] : line.split(/[,;] /).map((part) => listedIn(shop, part.trim()))
  if (parts.every((part) => part !== undefined)) return { sure: true, meaning: parts }

  const isMagic = (name: string): boolean | undefined =>
    shop.gear.named(name) ? false : shop.isMagic?.(name)
  const reading = readTreasure({ ...shop, isMagic }, line)
  if (!reading.sure) return reading
  const doubt = (question: string): ShoppingReading => ({ sure: false, question, readings: [] })
  if (reading.dice) return doubt('Give what the dice came to, as in 2d6=7.')
  const items = reading.meaning.flatMap(({ find, befell }) =>
    find.kind === 'item' && !befell ? find : [],
  )
  if (items.length < reading.meaning.length) return doubt('Name a thing, such as “3 torches”.')
  return { sure: true, meaning: items }
}

/** Undefined if it must be paid for, and nothing says how much. */
function purchaseOf({ rules, gear, isFree }: Shop, wanted: Wanted): Purchase | undefined {
  const entry = gear.named(wanted.name)
  const { name = wanted.name, bundle = 1 } = entry ?? {}
  const listed = entry && priceOfGear(rules, entry)
  const each = wanted.price ?? (listed ? scaleMoney(listed, `1/${bundle}`) : null)
  const thing = { name, magic: wanted.magic, each, quantity: wanted.quantity }
  if (isFree) return { ...thing, price: noPrice(rules) }
  if (!each) return undefined
  const quantity = wanted.price ? wanted.quantity : Math.ceil(wanted.quantity / bundle) * bundle
  const rounded = quantity > wanted.quantity && { bundle }
  return { ...thing, quantity, price: scaleMoney(each, quantity), ...rounded }
}

/** The line's own fields, with the price of one of its things marked. */
function askPrice(
  shop: Shop,
  wanted: Wanted[],
  row: number,
  question: string,
  line: string,
): Doubt<FindFields> {
  const blank = { kind: 'item', price: '', per: 'all', taker: '', fate: 'home' } as const
  const rows = wanted.some(({ price }) => price)
    ? fieldsIn(shop, line)
    : wanted.map(({ name, quantity, magic }) => ({ ...blank, name, magic, count: `${quantity}` }))
  return { question, readings: [], proposal: { rows, doubtful: [{ row, field: 'price' }] } }
}

export function readShopping(shop: Shop, line: string): ShoppingReading {
  const reading = wantedIn(shop, line)
  if (!reading.sure) return reading
  const purchases: Purchase[] = []
  for (const [row, wanted] of reading.meaning.entries()) {
    const purchase = purchaseOf(shop, wanted)
    if (purchase && toCoins(shop.rules, purchase.price).short.equals(0)) purchases.push(purchase)
    else {
      const question = purchase
        ? `No coin is small enough to pay for ${lotText(wanted.quantity, wanted.name)}. Round the price.`
        : `The library has no price for “${wanted.name}”. Give one, or 0 if it is free.`
      return { sure: false, ...askPrice(shop, reading.meaning, row, question, line) }
    }
  }
  return { sure: true, meaning: purchases }
}

export function costOf(rules: Ruleset, purchases: Purchase[]): Fraction {
  return sum(purchases.map(({ price }) => valueOf(rules, price)))
}
