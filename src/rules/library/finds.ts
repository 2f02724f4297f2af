// What a library adds to a line of treasure or a purchase.
import { isNamesake } from '../../wording/names.ts'
import { hasDice } from '../lines/dice.ts'
import { tidyLine } from '../lines/paste.ts'
import { readMoney, writeMoney } from '../lines/price.ts'
import { clausesOf } from '../lines/treasure/clauses.ts'
import type { Context } from '../lines/treasure/context.ts'
import { readCount, type FindFields } from '../lines/treasure/fields.ts'
import { writeFields } from '../lines/treasure/write.ts'
import { scaleMoney, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Library } from './catalogue.ts'
import type { Gear } from './schema.ts'

const MOST_COMPLETIONS = 6
const LONGEST_START = 200

/** Undefined if the library does not have the name. */
export function isMagicIn(library: Library, name: string): boolean | undefined {
  if (library('magic').named(name)) return true
  return library('gear').named(name) ? false : undefined
}

/** Of a bundle. Null if it has none, or one in coins that the game lacks. */
export function priceOfGear(rules: Ruleset, { price }: Pick<Gear, 'price'>): Money | null {
  const reading = readMoney(rules, price)
  return reading.sure && !reading.dice ? reading.meaning : null
}

type Lot = Pick<FindFields, 'count' | 'price' | 'per'>

/** With no count it is a bundle. What is bought comes in whole bundles, and what is found need not. */
function lotOf(rules: Ruleset, gear: Gear, typed: string | undefined, isBought: boolean): Lot {
  const price = priceOfGear(rules, gear)
  const count = typed ?? String(gear.bundle)
  const number = readCount(count)
  if (!price || !number.sure) return { count, price: '', per: 'each' }
  const priced = (times: number | string): string => writeMoney(rules, scaleMoney(price, times))
  const isOdd = number.meaning % gear.bundle !== 0
  if (gear.bundle === 1 || hasDice(count) || (isOdd && !isBought))
    return { count, price: priced(`1/${gear.bundle}`), per: 'each' }
  const bundles = Math.ceil(number.meaning / gear.bundle)
  return { count: String(bundles * gear.bundle), price: priced(bundles), per: 'all' }
}

/** The whole lines that "2 lant" may be the start of. Gear comes with its price. */
export function completeFind(
  library: Library,
  context: Context,
  { text, isBought }: { text: string; isBought: boolean },
): string[] {
  if (text.length > LONGEST_START) return []
  const [clause, another] = clausesOf(context, tidyLine(text))
  if (!clause || another || clause.price || !/\p{L}{2}/u.test(clause.text)) return []
  if (Object.values(clause.remarks).some((remark) => remark !== undefined)) return []
  const { text: name, count } = clause
  const entries = [...library('gear').like(name), ...library('magic').like(name)]
  const isMeant = ({ name: own, aliases }: (typeof entries)[number]): number =>
    Number([own, ...aliases].some((one) => isNamesake(one, name)))
  const lines = entries
    .sort(
      (a, b) =>
        isMeant(b) - isMeant(a) ||
        Number('price' in b) - Number('price' in a) ||
        a.name.length - b.name.length,
    )
    .slice(0, MOST_COMPLETIONS)
    .flatMap((entry) => {
      const isGear = 'price' in entry
      const lot: Lot = isGear
        ? lotOf(context.rules, entry, count?.text, isBought)
        : { count: count?.text ?? '1', price: '', per: 'each' }
      const magic = !isGear || Boolean(isMagicIn(library, entry.name))
      const fields = { ...lot, name: entry.name, magic, taker: '' }
      const written = writeFields(context, { ...fields, kind: 'item', fate: 'home' })
      return 'line' in written ? written.line : []
    })
  return [...new Set(lines)]
}
