import { scaleMoney } from '../../../money.ts'
import { isPlural } from '../../lexicon.ts'
import { readMoney, writeMoney } from '../../price.ts'
import type { Clause } from '../clauses.ts'
import type { Context } from '../context.ts'
import type { FindFields } from '../fields.ts'

/** What one find on a line says of its neighbours. */
export function guessAcross(clauses: Clause[], rows: FindFields[]): FindFields[] {
  const last = rows.at(-1)
  const isAboutAll = (field: 'fate' | 'taker', none: string): boolean =>
    rows.slice(0, -1).every((row) => row[field] === none)
  let item: FindFields | undefined
  return rows.map((row, at) => {
    const [before, clause] = [clauses[at - 1], clauses[at]]
    const isMore =
      item &&
      row.name === '' &&
      clause?.joint !== ';' &&
      (clause?.count ?? (isPlural(item.name.toLowerCase()) && !before?.count))
    // "25 gp each for Aldric and Hild".
    const previous = rows[at - 1]
    if (previous?.taker && row.taker && !row.name && !row.price)
      return { ...previous, taker: row.taker }
    const holds = /^(contain|hold)/.test(clauses[at + 1]?.joint ?? '')
    const own: FindFields =
      isMore && item
        ? { ...row, kind: 'item', name: item.name, magic: item.magic }
        : holds
          ? { ...row, kind: 'item' }
          : row
    item = own.kind === 'item' ? own : undefined
    const isPricedByLast =
      own.kind === 'item' &&
      own.price === '' &&
      last?.count === '1' &&
      clauses.at(-1)?.per === 'each'
    const reaches = !clauses.slice(at + 1).some(({ joint }) => joint === ';')
    return {
      ...own,
      ...(isPricedByLast && { price: last.price }),
      ...(last && reaches && isAboutAll('fate', 'home') && { fate: last.fate }),
      ...(last && reaches && isAboutAll('taker', '') && { taker: last.taker }),
    }
  })
}

/** In "200 gp split between Mira and Hild", each has a part of the one sum. */
export function sharedOut({ rules }: Context, line: string, rows: FindFields[]): FindFields[] {
  const sum = readMoney(rules, rows[0]?.price ?? '')
  const isOneSum = rows.every(({ price, taker }) => taker && price === rows[0]?.price)
  if (!sum.sure || sum.dice || !isOneSum || /\b(each|apiece)\b/i.test(line)) return rows
  if (!/\b(split|shared|divided|between|among)\b/i.test(line)) return rows
  const price = writeMoney(rules, scaleMoney(sum.meaning, `1/${rows.length}`))
  return rows.map((row) => ({ ...row, price }))
}
