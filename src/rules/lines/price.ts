import { figure } from '../../wording/words.ts'
import { fraction, ZERO, type Exact } from '../exact.ts'
import { addMoney, coinage, valueOf, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { ask, askAbout, toReading } from './doubt.ts'
import { unquoted } from './names.ts'
import { only } from './phrases.ts'
import { phrasesOf } from './phrasing.ts'
import type { Reading } from './readings.ts'
import { checked, takeAmount } from './sums.ts'
import { Cursor, oneOf } from './tokens.ts'

const isJoint = oneOf(', ; . and & + plus \t')

/** Reads a field that holds only a sum: "50", "12 gp 5 sp", "1,352.40 gp". */
export function readMoney(rules: Ruleset, text: string): Reading<Money> {
  return toReading(text, (written) => {
    const line = unquoted(written)
    const example = `Write a sum such as 50 or 12.5 ${rules.money.standard}.`
    if (!line) ask(`There is no sum here. ${example}`)
    const whole = { start: 0, end: line.length }
    const money =
      sumsAlone(rules, withCoin(rules, line)) ??
      askAbout(line, whole, `is not a sum of money. ${example}`)
    const value = valueOf(rules, checked(line, whole, money))
    const smallest = coinage(rules).at(-1)
    if (smallest && value.gt(ZERO) && value.lt(smallest.worth)) {
      askAbout(
        line,
        whole,
        `is less than the smallest coin. Write 0, or at least 1 ${smallest.id}.`,
      )
    }
    return money
  })
}

/** A line that is only a number is a sum in the standard coin. */
export function withCoin(rules: Ruleset, line: string): string {
  const cursor = new Cursor(line)
  cursor.take(({ text }) => text === '~' || text === '+')
  const amount = takeAmount(cursor)
  cursor.take(({ text }) => text === '.')
  if (!amount || cursor.peek()) return line

  return `${line.slice(amount.start, amount.end)} ${rules.money.standard}`
}

function sumsAlone(rules: Ruleset, line: string): Money | undefined {
  const phrases = phrasesOf(rules, line).filter((one) => one.kind !== 'roughly' && !isJoint(one))
  const sums = only(phrases, 'sum').map(({ money }) => money)
  return sums.length > 0 && sums.length === phrases.length ? sums.reduce(addMoney) : undefined
}

/** A sum as `readMoney` reads it back, to the last fraction: "12 gp 5 sp", "100/3 gp". */
export function writeMoney(rules: Ruleset, money: Money): string {
  const terms = coinage(rules).flatMap(({ id }) => {
    const amount = Object.hasOwn(money, id) ? money[id] : undefined
    return amount === undefined ? [] : [`${amountText(amount)} ${id}`]
  })
  return terms.join(' ') || `0 ${rules.money.standard}`
}

function amountText(amount: Exact): string {
  const value = fraction(amount)
  return value.mul(100).d === 1n ? figure(value) : value.toFraction()
}
