import { exact, fraction, toExact } from '../exact.ts'
import { addMoney, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { takeCoin } from './coin-words.ts'
import { askAbout, excerpt } from './doubt.ts'
import { digitsValue, takeFigure, type Figure } from './numbers.ts'
import { Cursor, oneOf, touching, type Span } from './tokens.ts'

const MOST_COINS = 1_000_000_000

const isRangeMark = oneOf('- to or')
const isJoint = oneOf(', ; . and & + plus \t')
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

/** The two figures of "50/100", which nobody would write for a half. */
function slashed(line: string, amount: Figure): string[] | undefined {
  const [, over, under] = /^(\d+)\/(\d+)$/.exec(excerpt(line, amount)) ?? []
  return over && under && BigInt(under) !== amount.value.d ? [over, under] : undefined
}

/** "50 gp", or as on a character sheet "GP: 50". A figure alone is in the standard coin. */
function takeTerm(rules: Ruleset, cursor: Cursor, isFirst: boolean): Money | undefined {
  const before = takeCoin(rules, cursor)?.id
  const mark = before && cursor.take(isColumnMark)
  if (mark && mark.text === '-' && touching(mark, cursor.peek())) return undefined
  const amount = takeAmount(cursor)
  if (!amount) return undefined
  const upper = cursor.attempt(() => cursor.take(isRangeMark) && takeAmount(cursor))
  const isAlone = isFirst && cursor.tokens.slice(cursor.at).every(({ text }) => text === '.')
  const coin = before ?? (isAlone ? rules.money.standard : takeCoin(rules, cursor)?.id)
  if (!coin) return undefined
  const { line } = cursor
  const ends = upper ? [amount, upper].map((end) => excerpt(line, end)) : slashed(line, amount)
  if (ends && !(before && upper === undefined)) {
    const sums = ends.map((end) => `${end} ${coin}`)
    askAbout(line, cursor.since(amount), 'is a range. Write one sum.', sums)
  }
  return checked(line, amount, { [coin]: toExact(amount.value) })
}

/** The money that a whole text comes to. Undefined if it holds anything else. */
export function moneyIn(rules: Ruleset, line: string): Money | undefined {
  const cursor = new Cursor(line)
  if (cursor.take(({ text }) => text === '-') && cursor.peek()) {
    askAbout(
      line,
      { start: 0, end: line.length },
      'is less than nothing. Write a sum of 0 or more.',
    )
  }
  cursor.take(({ text }) => text === '~' || text === '+')
  let money: Money | undefined
  while (cursor.peek()) {
    const term = takeTerm(rules, cursor, !money)
    if (!term) return undefined
    money = money ? addMoney(money, term) : term
    while (cursor.take(isJoint));
  }
  return money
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
