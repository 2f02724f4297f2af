import { plain } from '../../../../campaign/names.ts'
import { fraction } from '../../../../rules/exact.ts'
import { isOf } from '../../../../rules/lines/lexicon.ts'
import { scaleMoney, valueOf, type Money } from '../../../../rules/money.ts'
import { refuse } from '../../../../rules/refusal.ts'
import { figure } from '../../../../wording/words.ts'
import type { ImportContext } from '../../planning.ts'
import type { Row } from '../row.ts'
import { nounOf } from './name.ts'

export interface Sums {
  /** What all of the row is worth, and the column that says so. */
  lot?: Money
  from?: 'value' | 'total' | 'coins'
  spent?: Money
}

export const OPENING =
  'It has only a balance, which is taken for the coin that the sheet begins with.'

/** A name that has the Balance column's own heading in it is about that, and is no pair of scales. */
function isGoods(context: ImportContext, row: Row): boolean {
  const name = row.text('item')
  return nounOf(context, name).isThing && !plain(name).includes(plain(row.heading('balance') ?? ''))
}

export function sumsOf(
  context: ImportContext,
  row: Row,
  quantity: number,
  cautions: string[],
): Sums {
  const { rules } = context
  const lotIn = (field: string, isEach: boolean): ReturnType<Row['money']> => {
    const text = row.text(field)
    if (text && !/[\p{N}#]|^(nan|-?inf)/iu.test(text)) {
      cautions.push(`"${text}" is not a sum, so it is not yet valued.`)
      return undefined
    }
    const cell = row.money(field)
    if (!cell) return undefined
    // "3 gems" beside a value of 150 is as unclear as the line "3 gems 150 gp".
    const isUnclear =
      isEach &&
      !cell.per &&
      quantity > 1 &&
      !row.text('quantity') &&
      !row.text('total') &&
      !/\b(each|unit|per|one)\b/i.test(row.heading(field) ?? '')
    if (isUnclear)
      row.doubt(
        `"${text}" is taken for each of the ${figure(quantity)}. If it is for them all, write "${text} total".`,
      )
    const { per = isEach ? 'each' : 'all' } = cell
    const isCounted = /^(each|all)$/.test(per) || row.text('item').toLowerCase().includes(per)
    if (!isCounted && !isOf(per, 'containers'))
      row.doubt(`The price is per ${per}, so is taken ${figure(quantity)} times.`)
    return per === 'all' ? cell : { ...cell, sum: scaleMoney(cell.sum, quantity) }
  }
  const [worked, stated, debit] = [lotIn('value', true), lotIn('total', false), row.money('debit')]
  const isNil = (one: typeof stated): boolean => !one || valueOf(rules, one.sum).equals(0)
  const differ = (a: Money, b: Money): boolean =>
    valueOf(rules, a).sub(valueOf(rules, b)).abs().gt(fraction(quantity).div(100))
  const coins = row.coins()
  const total = isNil(stated) && (worked || coins || !isNil(debit)) ? undefined : stated
  if (worked && total && differ(worked.sum, total.sum)) {
    refuse(
      `${figure(quantity)} at ${row.text('value')} is not the ${row.text('total')} given for the row. Change one of them.`,
    )
  }
  const sum = total ?? worked
  if (debit?.negative && !isNil(debit))
    cautions.push(`"${row.text('debit')}" is read as money going out.`)
  if (sum?.negative && !isNil(debit)) refuse('It has both a sum below 0 and a debit. Keep one.')
  const spent = isNil(debit) ? (sum?.negative ? sum.sum : row.coins(true)) : debit?.sum
  if (coins && (!sum || isNil(sum) || !differ(coins, sum.sum)))
    return { lot: coins, from: 'coins', spent }
  if (coins) row.doubt('It has both a value and coins, which differ. The coins are left out.')
  const balance = sum || spent ? undefined : row.money('balance')
  if (balance && !balance.negative && !isNil(balance) && !isGoods(context, row)) {
    row.doubt(OPENING)
    return { lot: balance.sum, from: 'coins' }
  }
  return sum && !sum.negative ? { lot: sum.sum, from: total ? 'total' : 'value', spent } : { spent }
}
