import { figure } from '../../wording/words.ts'
import { fraction, type Fraction } from '../exact.ts'
import { diceValue } from './dice.ts'
import { askAbout, askWhich } from './doubt.ts'
import { oneOf, type Cursor, type Span, type Token } from './tokens.ts'

export interface Figure extends Span {
  value: Fraction
}

export const MOST_THINGS = 1_000_000
const MOST_DIGITS = 32

const UNITS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const SPELLED = new Map([
  ...UNITS.map((word, index) => [word, index + 1] as const),
  ...TENS.flatMap((tens, index) =>
    ['', ...UNITS.slice(0, 9)].map(
      (unit, units) => [unit ? `${tens}-${unit}` : tens, (index + 2) * 10 + units] as const,
    ),
  ),
])
const SCALES = new Map(
  Object.entries({
    brace: 2,
    trio: 3,
    dozen: 12,
    score: 20,
    hundred: 100,
    k: 1e3,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
  }),
)

export const isDigits = (token: Token | undefined): boolean =>
  token?.kind === 'number' || token?.kind === 'dice'
export const isArticle = oneOf('a an')
export const isTimes = oneOf('x *')
/** Words after which a number only labels something, as in "room 12". */
export const isLabel = oneOf(`# no room area level lvl lv floor page p vol volume chapter part hex
  tier size dc year session day mark mk type`)

/** A number in digits, words or dice: "1,200", "2k", "1½", "twenty-five", "half a dozen", "2d6x100". */
export function takeFigure(cursor: Cursor): Figure | undefined {
  const first = cursor.peek()
  if (!first) return undefined
  const digits = cursor.take(isDigits)
  const value = digits
    ? digitsValue(cursor.line, digits).mul(takeScale(cursor) ?? 1)
    : cursor.attempt(() => takeSpelled(cursor))
  return value && { ...cursor.since(first), value }
}

function takeFrom(cursor: Cursor, words: Map<string, number>): number | undefined {
  return words.get(cursor.take(({ text }) => words.has(text))?.text ?? '')
}

function takeScale(cursor: Cursor): number | undefined {
  return takeFrom(cursor, SCALES)
}

function takeSpelled(cursor: Cursor): Fraction | undefined {
  const half = cursor.take(({ text }) => text === 'half')
  const article = cursor.take(isArticle)
  const count = article ? undefined : takeSmall(cursor)
  const scale = cursor.peek()?.text === 'k' ? undefined : takeScale(cursor)
  if (!scale) return count === undefined || half ? undefined : fraction(count)
  const rest = cursor.attempt(() => {
    cursor.take(({ text }) => text === 'and' && scale === 100)
    const small = takeSmall(cursor)
    return small && small * (takeScale(cursor) ?? 1)
  })
  return fraction(scale * (count ?? 1) + (rest ?? 0)).div(half ? 2 : 1)
}

function takeSmall(cursor: Cursor): number | undefined {
  const first = takeFrom(cursor, SPELLED)
  const unit = SPELLED.get(cursor.peek()?.text ?? '') ?? 10
  if (first === undefined || first < 20 || unit > 9) return first
  cursor.at++
  return first + unit
}

/** What a number comes to, whichever way its writer marks thousands and decimals. */
export function digitsValue(line: string, token: Token): Fraction {
  if (token.kind === 'dice') return fraction(diceValue(line, token))
  const text = token.text
    .replace(/ ?([¼-¾⅐-⅞])/, ' $1')
    .normalize('NFKC')
    .replace('⁄', '/')
    .replace(/['’]/g, ',')
    .trim()
  if (text.length > MOST_DIGITS) askAbout(line, token, 'has too many digits. Check the number.')
  if (
    text.includes(',') &&
    /\p{L}{3},$/u.test(line.slice(Math.max(0, token.start - 4), token.start))
  ) {
    // As in a row of comma-separated cells: "Ruby,2,500 gp".
    askWhich(line, token, 'could be one number or two', [
      ` ${text}`,
      ` ${text.replace(',', ' x ')}`,
    ])
  }
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    const [decimal, whole] = [String(Number(text)), text.replace('.', '')]
    // A fourth decimal place keeps 1.234 from looking like thousands again.
    const plain = decimal === text ? `${text}0` : decimal
    const unit = /^ ?\p{L}+/u.exec(line.slice(token.end))?.[0] ?? ''
    const span = { start: token.start, end: token.end + unit.length }
    askWhich(line, span, `could be ${decimal} or ${figure(whole)}`, [whole + unit, plain + unit])
  }
  if (/^(\d*\.)?\d+$|^(\d+ )?\d+\/0*[1-9]\d*$/.test(text)) return fraction(text)
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return fraction(text.replaceAll(',', ''))
  if (/^(\d+,\d\d?|0,\d+|[1-9]\d{0,2}(\.\d{3})+(,\d\d?)?)$/.test(text)) {
    return fraction(text.replaceAll('.', '').replace(',', '.'))
  }
  return askAbout(line, token, 'is not a number. Write it like 1200 or 1,200.50.')
}

/** A count marked as one: "x3", "3x", "qty: 3". */
export function takeMarkedCount(cursor: Cursor): Figure | undefined {
  const first = cursor.peek()
  if (!first) return undefined
  const isCount = (ahead: number): boolean => isDigits(cursor.peek(ahead))
  let digits: Token | undefined
  if (isCount(0) && isTimes(cursor.peek(1))) {
    digits = first
    cursor.at += 2
  } else if (isTimes(first) || /^(qty|quantity)$/.test(first.text)) {
    const gap = !isTimes(first) && /^[:.]$/.test(cursor.peek(1)?.text ?? '') ? 2 : 1
    if (!isCount(gap)) return undefined
    digits = cursor.peek(gap)
    cursor.at += gap + 1
  }
  return digits && { ...cursor.since(first), value: digitsValue(cursor.line, digits) }
}

/** A figure as a number of things. */
export function countOf(line: string, count: Figure): number {
  if (count.value.d !== 1n || count.value.lt(1)) {
    askAbout(line, count, 'is not a number of things. Write a whole number, of 1 or more.')
  }
  if (count.value.gt(MOST_THINGS)) askAbout(line, count, 'is over a million. Check the number.')
  return count.value.valueOf()
}
