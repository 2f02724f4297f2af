import { valueOf } from '../money.ts'
import { askAbout, askEachOrAll, askWhich, excerpt } from './doubt.ts'
import { has, indexIn, type Clause, type Priced } from './phrases.ts'
import type { Quantity } from './quantity.ts'
import { standardSum } from './sums.ts'
import { oneOf, spanning } from './tokens.ts'
import { isAnd, isLead, isMeasure, isPlace, isPlural } from './vocabulary.ts'

const isArithmetic = oneOf('minus less % half third quarter double twice times split between')
const isSpending = oneOf('paid spent owe owes owed gave donated bought bribed tipped')
const isColumn = oneOf('\t | , : - (')

export const UNWORKED = 'leaves a sum to be worked out. Write the result.'
export const UNCOUNTED = 'does not say how many. Put the number first, or write the whole sum.'

/** A bare number is a price if it stands apart and the count is known. Otherwise it is asked about. */
export function strayPrice(
  { rules, line, phrases }: Clause,
  { strays, count }: Quantity,
): Priced[] {
  const [stray, another] = strays
  if (!stray) return []
  if (another || has(phrases, 'sum')) {
    const trouble = 'is a number with no clear meaning. Say what it counts, or leave it out.'
    askAbout(line, another ?? stray, trouble)
  }
  const written = excerpt(line, stray)
  const [price, label] = [`${written} ${rules.money.standard}`, `#${written}`]
  if (count === null)
    askWhich(line, stray, 'could be a price or a quantity', [price, `x${written}`])
  if (!isColumn(phrases[indexIn(phrases, stray) - 1])) {
    askWhich(line, stray, 'could be a price or part of the name', [price, label])
  }
  return [{ ...stray, kind: 'sum', money: standardSum(rules, line, stray).money }]
}

/** The sum that counts. If there are two they must agree, and it is the price of one thing. */
export function theSum(clause: Clause, sums: Priced[], count: number): Priced | undefined {
  const { rules, line, phrases } = clause
  const [first, second, third] = sums
  if (!first) return undefined
  refuseUnfinished(clause, first)
  if (!second) return first
  const [one, other] = [valueOf(rules, first.money), valueOf(rules, second.money)]
  const totalled = has(phrases, 'each', 'per', 'total') || phrases.some(({ text }) => text === '=')
  const converted = count === 1 && Object.keys(first.money).some((coin) => !(coin in second.money))
  if (!third && (totalled || converted)) {
    if (one.mul(count).equals(other)) return first
    if (other.mul(count).equals(one)) return second
  }
  const trouble = 'gives more than one sum. Keep one, or put each thing on its own line.'
  return askAbout(line, clause.span, trouble)
}

function refuseUnfinished({ line, phrases }: Clause, sum: Priced): void {
  const at = indexIn(phrases, sum)
  const lead = phrases[at - (phrases[at - 1]?.text === 'of' ? 2 : 1)]
  const [next, then] = [phrases[at + 1], phrases[at + 2]]
  const trail = next?.kind === 'mark' ? then : next
  const sign = [lead, trail].find(isArithmetic)
  if (sign && then?.text !== 'plate') {
    askAbout(line, sign, UNWORKED)
  }
  const opener = phrases.find(({ text }) => text !== 'we')
  const outlay =
    lead?.text === 'lost' ? lead : [lead, next, at > 0 ? opener : undefined].find(isSpending)
  if (outlay) {
    const trouble =
      'may be money going out, which is recorded in the Treasury. If it came in, write the sum alone.'
    const said = outlay === next ? spanning(sum, outlay) : spanning(outlay, sum)
    askAbout(line, said, trouble, phrases.length === 2 ? [excerpt(line, sum)] : [])
  }
  if (lead?.text === 'to' && phrases[at - 2]?.text === 'up') {
    askAbout(line, sum, 'is only the most that it could be. Write one sum.')
  }
  if (phrases[0]?.kind === 'total' && !has(phrases, 'word')) {
    const trouble = 'may only add up the other lines. If it is more treasure, write the sum alone.'
    askAbout(line, spanning(phrases[0], sum), trouble, [excerpt(line, sum)])
  }
  if (at === 0 && next?.kind === 'number' && then?.kind === 'word' && !isMeasure(then)) {
    askWhich(line, sum, 'could be coins, or the price of what follows', [
      `${excerpt(line, sum)};`,
      `${excerpt(line, sum)} worth of`,
    ])
  }
}

/** Whether a sum is for one of the things, rather than for the lot. */
export function isForOne(
  { line, phrases, span }: Clause,
  sum: Priced,
  quantity: Quantity,
): boolean {
  const { count, pair } = quantity
  const at = indexIn(phrases, sum)
  const [lead, next] = [phrases[at - 1], phrases[at + 1]]
  const each = has(phrases, 'each', 'per')
  const total = has(phrases, 'total') || lead?.text === '='
  // "arrow 1 sp each" is one arrow, but "rubies 50 gp each" are not one ruby.
  const isOne =
    at > 0 && has(phrases, 'word') && !phrases.some((one) => isAnd(one) || isPlural(one))
  if (each && count === null && !isOne) {
    askAbout(line, span, UNCOUNTED)
  }
  if (count === null || count === 1) return true
  if (each && total) askAbout(line, sum, 'is said to be both for each and in all. Keep one.')
  if (each || total || pair) return each
  // "3 50gp gems", "gems 3 x 50gp" and "100 gp x 3" all price each one.
  const namesNext = next?.kind === 'word' && !isLead(next) && !isPlace(next)
  const multiplied =
    /[x×*]$/.test(lead?.text ?? '') || (!has(phrases, 'word') && has(phrases, 'count'))
  if (multiplied || (namesNext && !has(phrases.slice(0, at), 'word'))) return true
  return askEachOrAll(line, sum, count)
}
