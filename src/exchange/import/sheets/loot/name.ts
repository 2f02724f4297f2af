// What the treasure reader makes of a row's Item cell.
import { openWords } from '../../../../markdown/open-text.ts'
import type { Goods } from '../../../../campaign/imports/entries.ts'
import { magicAmong } from '../../../../campaign/imports/setting.ts'
import type { Find } from '../../../../rules/lines/readings.ts'
import type { Context } from '../../../../rules/lines/treasure/context.ts'
import { meaningOf } from '../../../../rules/lines/treasure/fields.ts'
import { readNoun } from '../../../../rules/lines/treasure/noun.ts'
import { readTreasure } from '../../../../rules/lines/treasure/read.ts'
import { parse } from '../../../../rules/lines/treasure/sure.ts'
import type { ImportContext } from '../../planning.ts'

const readerFor = ({ rules, magicItems }: ImportContext): Context => ({
  rules,
  isMagic: (name) => magicAmong(magicItems, name),
})

/** A long sheet repeats its names, and reading one is most of the work. */
function oncePerName<Result>(read: (context: ImportContext, name: string) => Result): typeof read {
  const caches = new WeakMap<ImportContext, Map<string, Result>>()
  return (context, name) => {
    const cache = caches.get(context) ?? new Map<string, Result>()
    const result = cache.get(name) ?? read(context, name)
    caches.set(context, cache.set(name, result))
    return result
  }
}

export const itemNamed = (name: string): Goods => ({
  kind: 'item',
  name,
  quantity: 1,
  price: null,
  magic: false,
})

interface Written {
  find: Find
  /** Why the count or the price in the cell is not sure. */
  question?: string
  /** Why the cell cannot be read without a sum beside it. */
  problem?: string
  /** Such as "lost". */
  befell?: string
}

/** The find in the cell alone: "Chain mail x2", "300 sp", "3 gems worth 50 gp each". */
export const findWritten = oncePerName((context, name): Written => {
  const asNamed = { find: itemNamed(name) }
  if (!name) return { find: { kind: 'coins', name, coins: {} } }
  const hasFigure = /\d/.test(name)
  // A reader would take a link or a secret apart, and leave what they hide among a name's words.
  if (openWords(name) !== name) {
    const question = `"${name}" holds a link, so no count or price is read from it.`
    return hasFigure ? { ...asNamed, question } : asNamed
  }
  if (!hasFigure && nounOf(context, name).isBare) return asNamed

  const reader = readerFor(context)
  const reading = hasFigure ? readTreasure(reader, name) : parse(reader, name).sure
  if (!reading) return asNamed
  const meant = reading.sure
    ? reading.meaning
    : (reading.proposal?.rows ?? []).map((fields) => meaningOf(reader, fields))
  const handed = meant.filter((one) => 'find' in one)
  const hasSum = ({ find }: Written): boolean => find.kind === 'coins' || find.price !== null
  if (handed.length > 1 && handed.some(hasSum))
    return { ...asNamed, problem: `"${name}" lists several finds. Give each a row of its own.` }
  if (!reading.sure && handed.length === 0) return { ...asNamed, problem: reading.question }
  const [one] = handed
  if (!one || meant.length > 1) return asNamed
  const { find, befell, unrolled } = one
  const isOnlyName = find.kind === 'item' && !find.price && find.quantity === 1 && !unrolled
  if (isOnlyName) return { ...asNamed, befell }
  if (unrolled) return { find, befell, question: `"${name}" is not rolled. This is its average.` }
  const isSure = reading.sure || reading.proposal?.doubtful.every(({ field }) => field === 'magic')
  return { find, befell, question: isSure ? undefined : reading.question }
})

export const nounOf = oncePerName((context, name) => readNoun(readerFor(context), name))
