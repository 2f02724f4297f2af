import type { Ruleset } from '../ruleset/schema.ts'
import { coinAhead } from './coin-words.ts'
import { askAbout, excerpt } from './doubt.ts'
import { isLabel, isTimes, takeFigure, takeMarkedCount } from './numbers.ts'
import type { Meaning, Phrase } from './phrases.ts'
import { UNWORKED } from './pricing.ts'
import { standardSum, takeAmount, takeCoinsFirst, takeSum } from './sums.ts'
import { Cursor, oneOf, touching, type Token } from './tokens.ts'
import { isAnd, isEach, isMeasure, isRoughly, isWorth } from './vocabulary.ts'

type Rule = (rules: Ruleset, cursor: Cursor, before: Phrase[]) => Meaning | undefined

const isTotal = oneOf('total totalling totaling altogether together combined overall')
const isLot = oneOf('all total lot set pair both')
const isSign = oneOf('+ -')
const isFiller = oneOf('at of a : .')
const isNumber = ({ kind }: Token): boolean => kind === 'number'

/** "(magic)" and "(not magic)" overrule what the name suggests. */
const magicMark: Rule = (_, cursor) => {
  if (!cursor.take(({ text }) => text === '(')) return undefined
  const not = cursor.take(({ text }) => text === 'not')
  if (!cursor.take(({ text }) => text === 'magic')) return undefined
  return cursor.take(({ text }) => text === ')') && { kind: not ? 'mundane' : 'magic' }
}

/** The "- 10%" of "100 gp - 10%". */
const markup: Rule = (_, cursor, before) => {
  const sign = before.at(-1)?.kind === 'sum' && cursor.take(isSign)
  if (!sign || !cursor.take(isNumber) || !cursor.take(({ text }) => text === '%')) return undefined
  return askAbout(cursor.line, cursor.since(sign), UNWORKED)
}

/** The "+1" of a sword, or the "-1" of a cursed one. Any other minus is refused. */
const signed: Rule = (rules, cursor, before) => {
  const hyphen = touching(cursor.peek(-1), cursor.peek()) && cursor.peek(-1)?.kind !== 'mark'
  const sign = cursor.take(isSign)
  const digits = cursor.peek()
  if (!sign || !digits || !isNumber(digits) || !touching(sign, digits)) return undefined
  // In "sword +1 500 gp" the space does not set off a thousand.
  const isPriced = before.at(-1)?.kind === 'word' && cursor.peek(1)?.kind === 'number'
  const isMoney = !isPriced && takeSum(rules, cursor) !== undefined
  const isRange = sign.text === '-' && hyphen && before.at(-1)?.kind === 'number'
  if (!isMoney && !isRange && /^[1-5]$/.test(digits.text)) {
    cursor.at++
    return { kind: 'word' }
  }
  if (sign.text === '+' || hyphen || /[–—]/.test(excerpt(cursor.line, sign))) return undefined
  const span = isMoney ? cursor.since(sign) : { start: sign.start, end: digits.end }
  const trouble = 'is less than nothing. Leave out the minus, or record it as a payment.'
  return askAbout(cursor.line, span, trouble, [excerpt(cursor.line, span).slice(1)])
}

/** The 12 of "room 12" and of "B12". */
const label: Rule = (rules, cursor) => {
  const word = cursor.take((token) => isLabel(token) || /^[a-w]$/.test(token.text))
  if (!word || (!isLabel(word) && !touching(word, cursor.peek()))) return undefined
  if (word.text === 'no' || word.text === 'vol') cursor.take(({ text }) => text === '.')
  const priced = coinAhead(rules, cursor, 1)?.loose === false || isEach(cursor.peek(1))
  return !priced && cursor.take(isNumber) ? { kind: 'word' } : undefined
}

/** The "2x3" of a rug, unlike that of "2x 60gp armlet". */
const size: Rule = (rules, cursor) => {
  const first = cursor.take(isNumber)
  const times = first && cursor.take(isTimes)
  const last = times && cursor.take(isNumber)
  if (!last || coinAhead(rules, cursor)) return undefined
  return touching(first, times) === touching(times, last) && isMeasure(cursor.peek())
    ? { kind: 'word' }
    : undefined
}

/** The "1-3" of a spellbook's levels, and the "2" of "Gem 2: 50 gp". */
const numbering: Rule = (rules, cursor, before) => {
  if (before.at(-1)?.kind !== 'word' || isAnd(before.at(-1))) return undefined
  const first = cursor.take(isNumber)
  if (first && cursor.peek()?.text === ':') return { kind: 'word' }
  const dash = cursor.take((mark) => mark.text === '-' && touching(first, mark))
  const last = dash && cursor.take((token) => isNumber(token) && touching(dash, token))
  return last && !coinAhead(rules, cursor) && !isEach(cursor.peek()) ? { kind: 'word' } : undefined
}

const dice: Rule = (rules, cursor, before) => {
  const roll = cursor.take(({ kind }) => kind === 'dice')
  if (!roll) return undefined
  const last = before.at(-1)
  cursor.attempt(() => cursor.take(isSign) && cursor.take(isNumber))
  const scaled = /[x×*]/.test(roll.text) || isTimes(cursor.peek(1))
  if (!last || last.kind === 'worth' || isTimes(last) || scaled || coinAhead(rules, cursor)) {
    askAbout(cursor.line, roll, 'is a roll. Roll it, and write the result.')
  }
  return { kind: 'dice' }
}

const sum: Rule = (rules, cursor, before) => {
  const last = before.at(-1)
  const onlyMoney = (): boolean =>
    before.slice(-3).every((one) => one.kind === 'sum' || one.kind === 'mark' || isAnd(one))
  const found =
    takeSum(rules, cursor) ??
    (onlyMoney() || last?.text === ':' ? takeCoinsFirst(rules, cursor) : undefined)
  return found && { kind: 'sum', money: found.money }
}

/** A number that can only be a price, though it has no coin: "worth 50", "@ 50", "50 each". */
const coinlessPrice: Rule = (rules, cursor, before) => {
  const lead = before.at(before.at(-1)?.kind === 'roughly' ? -2 : -1)
  const amount = cursor.peek()?.kind === 'number' ? takeAmount(cursor) : undefined
  if (!amount) return undefined
  const next = cursor.peek()
  const closed = isEach(next) || isTotal(next) || next?.text === 'per'
  if (!closed && lead?.kind !== 'worth' && lead?.text !== '@') return undefined
  if (!closed && next?.kind === 'word' && !isAnd(next) && !/^(in|for)$/.test(next.text)) {
    const { standard } = rules.money
    const trouble = `is in no coin that ${rules.shortName} has. Write the price in ${standard}.`
    askAbout(cursor.line, { start: amount.start, end: next.end }, trouble)
  }
  return { kind: 'sum', money: standardSum(rules, cursor.line, amount).money }
}

const count: Rule = (rules, cursor) => {
  // In "3 x 50gp" the sign goes with the 3, and in "gems x 50gp" with nothing.
  if (isTimes(cursor.peek()) && coinAhead(rules, cursor, 2)?.loose === false) return undefined
  const found = takeMarkedCount(cursor)
  return found && { kind: 'count', value: found.value }
}

const number: Rule = (_, cursor) => {
  const found = takeFigure(cursor)
  if (!found) return undefined
  if (cursor.peek()?.text === 'xp') {
    const trouble = 'is XP, not treasure. Add it as a foe or as extra XP.'
    askAbout(cursor.line, { start: found.start, end: cursor.peek()?.end ?? found.end }, trouble)
  }
  return { kind: 'number', value: found.value }
}

const each: Rule = (_, cursor, before) => {
  const afterSum = before.at(-1)?.kind === 'sum'
  if (cursor.take((token) => isEach(token) || token.text === '@')) return { kind: 'each' }
  const lead = cursor.take(({ text }) => text === 'per' || (afterSum && /^(\/|an?)$/.test(text)))
  const noun = lead && cursor.take(({ kind }) => kind === 'word')
  if (!noun) return lead?.text === 'per' ? { kind: 'each' } : undefined
  if (/^(party|player)$/.test(noun.text)) cursor.take(({ kind }) => kind === 'word')
  return isEach(noun) || /^(piece|item|unit|pc|pop)$/.test(noun.text)
    ? { kind: 'each' }
    : { kind: 'per', noun: noun.text }
}

const total: Rule = (_, cursor) => {
  if (cursor.take(isTotal)) return { kind: 'total' }
  const lead = cursor.take(({ text }) => /^(in|for|the)$/.test(text))
  if (lead?.text === 'for') cursor.take(({ text }) => text === 'the')
  return lead && cursor.take(isLot) && { kind: 'total' }
}

const worth: Rule = (_, cursor) => {
  if (cursor.take(isRoughly)) {
    cursor.take(({ text }) => text === '.')
    return { kind: 'roughly' }
  }
  if (!cursor.take(isWorth)) return undefined
  cursor.take(isFiller)
  return { kind: 'worth' }
}

const RULES = [
  magicMark,
  markup,
  signed,
  dice,
  label,
  size,
  numbering,
  sum,
  count,
  coinlessPrice,
  number,
  each,
  total,
  worth,
]

/** Cuts a line into phrases, each by the first rule that fits. */
export function phrasesOf(rules: Ruleset, line: string): Phrase[] {
  const cursor = new Cursor(line)
  const phrases: Phrase[] = []
  for (let first = cursor.peek(); first; first = cursor.peek()) {
    let meaning: Meaning | undefined
    for (const rule of RULES) meaning ??= cursor.attempt(() => rule(rules, cursor, phrases))
    if (!meaning) cursor.at++
    const span = cursor.since(first)
    const text = span.end === first.end ? first.text : excerpt(line, span).toLowerCase()
    phrases.push({
      ...span,
      text,
      ...(meaning ?? { kind: first.kind === 'mark' ? 'mark' : 'word' }),
    })
  }
  return phrases
}
