import { exact, fraction, toExact } from '../exact.ts'
import { coinOf, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { coinAhead, takeCoin } from './coin-words.ts'
import { askAbout, excerpt } from './doubt.ts'
import { digitsValue, takeFigure, type Figure } from './numbers.ts'
import { oneOf, touching, type Cursor, type Span } from './tokens.ts'
import { isAnd, isEach, isHolding, isPlace, isWorth } from './vocabulary.ts'

export interface Sum extends Span {
  money: Money
}

interface Term extends Figure {
  coin: string
}

const MOST_COINS = 1_000_000_000

const isLink = oneOf('per total in altogether x of to or minus less')
const isRangeMark = oneOf('- to or')
const isColumnMark = oneOf(': = - x \t |')

/** Money with its thousands set off by spaces, as in "1 200", or else any figure. */
export function takeAmount(cursor: Cursor): Figure | undefined {
  const first = cursor.peek()
  if (!first || !/^[1-9]\d{0,2}$/.test(first.text)) return takeFigure(cursor)
  const spaced = /^\d+(?: \d{3}(?!\d))+(?:[.,]\d\d?(?!\d))?(?![.,/]\d)/.exec(
    cursor.line.slice(first.start, first.start + 40),
  )?.[0]
  if (!spaced) return takeFigure(cursor)
  cursor.at += spaced.split(' ').length
  const span = cursor.since(first)
  const text = spaced.replaceAll(' ', '')
  return { ...span, value: digitsValue(cursor.line, { ...span, kind: 'number', text }) }
}

/** A coin that is money here, unlike the silver in "2 silver candlesticks". */
function takeMoneyCoin(rules: Ruleset, cursor: Cursor): string | undefined {
  return cursor.attempt(() => {
    const coin = takeCoin(rules, cursor)
    const next = cursor.peek()
    if (!coin?.loose || !next) return coin?.id
    if (isAnd(next)) return coinAhead(rules, cursor, 1)?.loose ? undefined : coin.id
    const goesOn = [isLink, isEach, isWorth, isPlace, isHolding].some((test) => test(next))
    return next.kind !== 'word' || goesOn ? coin.id : undefined
  })
}

/** The two figures of "50/100", which nobody would write for a half. */
function slashed(line: string, amount: Figure): string[] | undefined {
  const [, over, under] = /^(\d+)\/(\d+)$/.exec(excerpt(line, amount)) ?? []
  return over && under && BigInt(under) !== amount.value.d ? [over, under] : undefined
}

function takeTerm(rules: Ruleset, cursor: Cursor): Term | undefined {
  return cursor.attempt(() => {
    const amount = takeAmount(cursor)
    if (!amount) return undefined
    const upper = cursor.attempt(() => cursor.take(isRangeMark) && takeAmount(cursor))
    const coin = takeMoneyCoin(rules, cursor)
    if (!coin) return undefined
    const ends = upper
      ? [amount, upper].map((end) => excerpt(cursor.line, end))
      : slashed(cursor.line, amount)
    if (ends) {
      const sums = ends.map((end) => `${end} ${coin}`)
      askAbout(cursor.line, cursor.since(amount), 'is a range. Write one sum.', sums)
    }
    return { ...cursor.since(amount), value: amount.value, coin }
  })
}

/** One sum, of one coin or several: "50gp", "12 gp 5 sp", "12 gold and 6 silver". */
export function takeSum(rules: Ruleset, cursor: Cursor): Sum | undefined {
  const first = takeTerm(rules, cursor)
  if (!first) return undefined
  const terms = [first]
  for (let next; (next = cursor.attempt(() => takeFurtherTerm(rules, cursor, terms)));) {
    terms.push(next)
  }
  return sumOfTerms(cursor.line, cursor.since(first), terms)
}

/** After a comma, only small change belongs to the same sum: "ruby 50 gp, 200 sp" is two things. */
function takeFurtherTerm(rules: Ruleset, cursor: Cursor, terms: Term[]): Term | undefined {
  const parted = cursor.take((token) => token.text === ',' || isAnd(token))
  const term = takeTerm(rules, cursor)
  if (!term || terms.some(({ coin }) => coin === term.coin)) return undefined
  const value = coinOf(rules, term.coin).worth.mul(term.value)
  const isChange = terms.every(({ coin }) => value.lt(coinOf(rules, coin).worth))
  const pricesAnother = cursor.peek()?.kind === 'word' && !isEach(cursor.peek())
  return !parted || (isChange && !pricesAnother) ? term : undefined
}

/** A sum with its coin first, as on a character sheet: "Gold Pieces 310", "GP: 20". */
export function takeCoinsFirst(rules: Ruleset, cursor: Cursor): Sum | undefined {
  const first = cursor.peek()
  const terms: Term[] = []
  for (let term; (term = cursor.attempt(() => takeCoinFirst(rules, cursor, terms)));) {
    terms.push(term)
  }
  const next = cursor.peek()
  if (!first || terms.length === 0 || (next && next.kind !== 'mark' && !isAnd(next)))
    return undefined
  return sumOfTerms(cursor.line, cursor.since(first), terms)
}

function takeCoinFirst(rules: Ruleset, cursor: Cursor, terms: Term[]): Term | undefined {
  const coin = takeCoin(rules, cursor)?.id
  if (!coin || terms.some((term) => term.coin === coin)) return undefined
  const mark = cursor.take(isColumnMark)
  if (mark?.text === '-' && touching(mark, cursor.peek())) return undefined
  const amount = takeAmount(cursor)
  return amount && { ...amount, coin }
}

/** A figure with no coin is in the standard coin. */
export function standardSum(rules: Ruleset, line: string, amount: Figure): Sum {
  return sumOfTerms(line, amount, [{ ...amount, coin: rules.money.standard }])
}

function sumOfTerms(line: string, span: Span, terms: Term[]): Sum {
  const money = Object.fromEntries(terms.map(({ coin, value }) => [coin, toExact(value)]))
  return { start: span.start, end: span.end, money: checked(line, span, money) }
}

/** Money that the campaign can hold. */
export function checked(line: string, span: Span, money: Money): Money {
  for (const amount of Object.values(money)) {
    if (fraction(amount).gt(MOST_COINS)) {
      askAbout(line, span, 'is over a billion coins. Check the number.')
    }
    if (!exact.safeParse(amount).success) askAbout(line, span, 'has too many decimals. Round it.')
  }
  return money
}
