import { z } from 'zod'
import { noPrice, scaleMoney, type Money } from '../../money.ts'
import { hasDice } from '../dice.ts'
import { askAbout, toReading } from '../doubt.ts'
import { countOf, takeFigure } from '../numbers.ts'
import { readMoney } from '../price.ts'
import type { Doubt, Find, Reading } from '../readings.ts'
import { checked } from '../sums.ts'
import { Cursor } from '../tokens.ts'
import { FATES, type Context, type Handed } from './context.ts'

const text = z.string().trim().max(2000)

/** A find as the GM sees it in a proposal. A count or a price is as typed, and may be dice. */
export const findFields = z.object({
  kind: z.enum(['coins', 'item']),
  count: text,
  name: text,
  /** Of coins, the sum. Empty for an item that is not yet valued. */
  price: text,
  per: z.enum(['each', 'all']),
  magic: z.boolean(),
  /** Empty for the party. */
  taker: text,
  fate: z.enum(FATES),
})
export type FindFields = z.output<typeof findFields>

export type FieldDoubt = Doubt & { field: keyof FindFields }

export function readCount(written: string): Reading<number> {
  return toReading(written, (line) => {
    const cursor = new Cursor(line)
    const figure = takeFigure(cursor)
    if (figure && !cursor.peek()) return countOf(line, figure)
    return askAbout(
      line,
      { start: 0, end: line.length },
      'is not a number. Say how many there are.',
    )
  })
}

function scaled(price: Money, by: string, written: string): Reading<Money> {
  const whole = { start: 0, end: written.length }
  return toReading('', () => checked(written, whole, scaleMoney(price, by)))
}

function takerOf({ takers }: Context, name: string): Handed['taker'] | FieldDoubt {
  const [taker, another] = takers?.called(name, true) ?? []
  if (taker && !another) return taker
  const question = another
    ? `More than one holder is called “${name}”.`
    : `Nobody in the party is called “${name}”.`
  return { field: 'taker', question, readings: [] }
}

/** What some fields mean, or the first that cannot be read. */
export function meaningOf(context: Context, fields: FindFields): Handed | FieldDoubt {
  const { kind, name, magic, fate, per } = fields
  if (fields.count === '')
    return { field: 'count', question: 'Say how many there are.', readings: [] }
  const count = readCount(fields.count)
  if (!count.sure) return { ...count, field: 'count' }
  const price =
    fields.price === '' && kind === 'item' ? undefined : readMoney(context.rules, fields.price)
  if (price && !price.sure) return { ...price, field: 'price' }
  const quantity = count.meaning
  const by =
    kind === 'coins'
      ? per === 'each'
        ? `${quantity}`
        : '1'
      : per === 'each'
        ? '1'
        : `1/${quantity}`
  const money = price && scaled(price.meaning, by, fields.price)
  if (money && !money.sure) return { ...money, field: 'price' }
  if (kind === 'item' && !name)
    return { field: 'name', question: 'Give the item a name.', readings: [] }
  const taker = fields.taker ? takerOf(context, fields.taker) : undefined
  if (taker && 'field' in taker) return taker
  const find: Find =
    kind === 'coins'
      ? { kind, coins: money?.meaning ?? noPrice(context.rules), name }
      : { kind, name, quantity, price: money?.meaning ?? null, magic }
  const unrolled = [fields.count, fields.price].some(hasDice)
  return {
    find,
    ...(unrolled && { unrolled: { count: fields.count, price: fields.price } }),
    ...(fate !== 'home' && { befell: fate }),
    ...(taker && { taker }),
  }
}
