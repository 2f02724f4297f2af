import { unrolledIn } from '../dice.ts'
import { readMoney } from '../price.ts'
import type { Sure } from '../readings.ts'
import { clausesOf, type Clause } from './clauses.ts'
import type { Context, Handed } from './context.ts'
import { meaningOf, type FindFields } from './fields.ts'
import { judgeAll, type Accepted } from './grammar.ts'
import type { Objection } from './objections.ts'

export function fieldsOf(clause: Clause, accepted: Accepted): FindFields {
  const { count, price, per, text, remarks } = clause
  return {
    magic: false,
    ...accepted,
    count: count?.text ?? '1',
    name: text,
    price: price?.text ?? (remarks.keepsake ? '0' : ''),
    per: per ?? 'each',
    taker: remarks.takers?.[0]?.name ?? '',
    fate: remarks.fate ?? 'home',
  }
}

/** A line that is only money may be written in any way that a sum may: "500", "GP: 20, SP: 30". */
function bareCoins({ rules }: Context, line: string): Clause[] | undefined {
  const reading = readMoney(rules, line)
  if (!reading.sure && reading.readings.length === 0) return undefined
  const price = { kind: 'sum', text: line, start: 0, end: line.length } as const
  const clause = { joint: '', remarks: {}, count: undefined, per: undefined, name: [], text: '' }
  return [{ ...clause, pieces: [price], price }]
}

export interface Parsed {
  clauses: Clause[]
  verdicts: (Accepted | Objection)[]
  /** Set if the grammar accepts every find on the line, and their numbers can be read. */
  sure?: Sure<Handed[]> & { rows: FindFields[] }
}

export function parse(context: Context, line: string): Parsed {
  const clauses = bareCoins(context, line) ?? clausesOf(context, line)
  const verdicts = judgeAll(context, line, clauses)
  const rows = clauses.flatMap((clause, at) => {
    const verdict = verdicts[at]
    return verdict && 'kind' in verdict ? fieldsOf(clause, verdict) : []
  })
  const meaning = rows.flatMap((row, at) => {
    const meant = meaningOf(context, { ...row, taker: '' })
    const taker = clauses[at]?.remarks.takers?.[0]
    return 'find' in meant ? { ...meant, ...(taker && { taker }) } : []
  })
  if (meaning.length < clauses.length) return { clauses, verdicts }
  const numbers = clauses.flatMap(({ count, price }) => [count ?? [], price ?? []].flat())
  return { clauses, verdicts, sure: { sure: true, meaning, rows, ...unrolledIn(line, numbers) } }
}
