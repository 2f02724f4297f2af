import { figure } from '../../wording/words.ts'
import { fraction, ZERO, type Exact } from '../exact.ts'
import { coinage, valueOf, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { unrolledIn } from './dice.ts'
import { ask, askAbout, toReading } from './doubt.ts'
import { unquoted } from './names.ts'
import { tidyLine } from './paste.ts'
import type { Reading } from './readings.ts'
import { checked, moneyIn } from './sums.ts'

/** Reads a field that holds only a sum: "50", "12 gp 5 sp", "1,352.40 gp". */
export function readMoney(rules: Ruleset, text: string): Reading<Money> {
  const reading = toReading(text, (written) => {
    const line = unquoted(written)
    const example = `Write a sum such as 50 or 12.5 ${rules.money.standard}.`
    if (!line) ask(`There is no sum here. ${example}`)
    const whole = { start: 0, end: line.length }
    const money = moneyIn(rules, line) ?? askAbout(line, whole, `is not a sum of money. ${example}`)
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
  const tidy = tidyLine(text)
  return reading.sure
    ? { ...reading, ...unrolledIn(tidy, [{ start: 0, end: tidy.length }]) }
    : reading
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
