// What the treasure reader makes of a row's Item cell.
import type { Goods } from '../../../../campaign/imports/entries.ts'
import { magicAmong } from '../../../../campaign/imports/setting.ts'

import { isOf } from '../../../../rules/lines/lexicon.ts'
import type { Find } from '../../../../rules/lines/readings.ts'
import { clausesOf, namesCoin } from '../../../../rules/lines/treasure/clauses.ts'
import type { Context } from '../../../../rules/lines/treasure/context.ts'
import { meaningOf, type FindFields } from '../../../../rules/lines/treasure/fields.ts'
import { guessFields } from '../../../../rules/lines/treasure/proposal/guess.ts'
import { headOf, isPlain, isThing, magicByName } from '../../../../rules/lines/treasure/names.ts'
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

  const reader = readerFor(context)
  const reading = /\d/.test(name) ? readTreasure(reader, name) : parse(reader, name).sure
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

export interface Noun {
  /** The campaign or the reader knows it for a thing, so it is no sum, heading or total. */
  isThing: boolean
  /** It reads as one name, and not as a phrase such as "Payment for escort". */
  isName: boolean
  /** Undefined where neither the name nor the campaign says. */
  magic: boolean | undefined
  /** The reader's best reading of the name with a sum after it, which only fills in a proposal. */
  guess(): { isCoin: boolean; magic: boolean }
}

export const nounOf = oncePerName((context, name): Noun => {
  const reader = readerFor(context)
  const [clause] = clausesOf(reader, name)
  const words = clause?.name ?? []
  const head = headOf(words)
  const magic = clause?.remarks.magic ?? reader.isMagic?.(name) ?? magicByName(name, words)
  const contents =
    words.at(-2)?.text === 'of' && isOf(head, 'containers') ? words.at(-1)?.text : undefined
  const isMoney = contents
    ? isOf(contents, 'cash') || Boolean(namesCoin(reader, contents))
    : isOf(head, 'cash') || words.some(({ text }) => /^(coins|sold)$/.test(text))
  let guessed: FindFields | undefined
  const isProperName = /^\p{Lu}\S*['’]s \p{Lu}/u.test(name)
  return {
    isThing:
      magic === true ||
      reader.isMagic?.(name) !== undefined ||
      isProperName ||
      (isThing(words) && !isMoney),
    isName: isPlain(name, words),
    magic,
    guess() {
      const line = `${name} 10 ${context.rules.money.standard}`
      guessed ??= clausesOf(reader, line).map((one) => guessFields(reader, line, one))[0]
      return { isCoin: isMoney || guessed?.kind === 'coins', magic: guessed?.magic ?? false }
    },
  }
})
