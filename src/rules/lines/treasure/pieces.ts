// Cuts a line of treasure into sums, counts, the words that go with a price, and the rest.
import type { Ruleset } from '../../ruleset/schema.ts'
import { coinAhead, takeCoin } from '../coin-words.ts'
import { beginsTerm, isOf, isTerm } from '../lexicon.ts'
import { isDigits, isLabel, isTimes, takeFigure } from '../numbers.ts'
import { Cursor, oneOf, touching, type Span, type Token } from '../tokens.ts'

/** Each kind is one letter, so that the forms of a sure line can be written as patterns. */
export const KINDS = {
  sum: '$',
  number: '#',
  count: 'x',
  worth: 'v',
  at: '@',
  each: 'e',
  total: 't',
  word: 'n',
  /** A measure, a label or a bonus, such as "10 ft", "room 12" or "+1". */
  figure: 'n',
  quoted: 'n',
  mark: '',
  other: '?',
}

export interface Piece extends Span {
  kind: keyof typeof KINDS
  /** In lower case. Of a sum, a number or a count, it is the figure alone, as it was written. */
  text: string
}

const isWorth = oneOf('worth value valued val appraised fetch fetches')
const isRoughly = oneOf('~ about approx approximately around roughly')
const isEach = oneOf('each ea apiece')
const isTotal = oneOf('total altogether together combined totalling totaling')
const TOTALS =
  `in all,in total,a total of,all told,for both,the lot,the pair,the set,for the lot,for the pair,for the set`.split(
    ',',
  )
const isMark = oneOf(', ; : - = ( ) [ ] . & + \t |')
const isUnit = oneOf(`' " ”`)
export const isComma = oneOf(', ; .')
export const isAnd = oneOf('and & + plus')

type Rule = (cursor: Cursor, rules: Ruleset) => [Piece['kind'], text?: string] | undefined

/** It is only passed over here, so that one that is malformed is still a piece. */
function takeNumber(cursor: Cursor): string | undefined {
  const first = cursor.peek()
  if (cursor.take(isDigits)) cursor.take(oneOf('k hundred thousand million dozen'))
  else if (!takeFigure(cursor)) return undefined
  return first && cursor.line.slice(first.start, cursor.since(first).end)
}

/** A coin that is money here, unlike the silver in "2 silver candlesticks". */
function takeMoneyCoin(cursor: Cursor, rules: Ruleset): string | undefined {
  const from = cursor.at
  const coin = takeCoin(rules, cursor)
  const next = cursor.peek()
  // "3 gold coins worth 10 gp each" are things.
  if (cursor.at - from > 1 && isWorth(next) && cursor.peek(1)?.text !== 'of') return undefined
  if (!coin?.loose || next?.kind !== 'word') return coin?.id
  if (isAnd(next)) return coinAhead(rules, cursor, 1)?.loose ? undefined : coin.id
  const goesOn = [isEach, isTotal, isWorth, oneOf('in on of to')].some((test) => test(next))
  return goesOn || isOf(next.text, 'functionWords') ? coin.id : undefined
}

function takeTerm(cursor: Cursor, rules: Ruleset): string | undefined {
  return cursor.attempt(() => {
    if (!takeNumber(cursor)) return undefined
    cursor.attempt(() => cursor.take(oneOf('- to or')) && takeNumber(cursor))
    return takeMoneyCoin(cursor, rules)
  })
}

const sum: Rule = (cursor, rules) => {
  cursor.take(isRoughly)
  const first = cursor.peek()
  // "12 gp 5 sp" is one sum, but no sum has a coin twice.
  const coins = new Set<string>()
  const takeAnother = (): Set<string> | undefined => {
    const coin = takeTerm(cursor, rules)
    return coin && !coins.has(coin) ? coins.add(coin) : undefined
  }
  while (cursor.attempt(takeAnother));
  if (!first || coins.size === 0) return undefined
  return ['sum', cursor.line.slice(first.start, cursor.since(first).end)]
}

const bonus: Rule = (cursor, rules) => {
  const isCursed = isOf(cursor.peek(-1)?.text, 'gear') && !touching(cursor.peek(-1), cursor.peek())
  const sign = cursor.take(oneOf(isCursed ? '+ -' : '+'))
  const digit = cursor.take(({ text }) => /^[1-5]$/.test(text))
  const isMoney = coinAhead(rules, cursor)?.loose === false
  return touching(sign, digit) && !isMoney ? ['figure'] : undefined
}

const measure: Rule = (cursor, rules) => {
  if (cursor.take(isLabel)) return cursor.take(({ kind }) => kind === 'number') && ['figure']
  const number = cursor.take(({ kind }) => kind === 'number')
  if (touching(number, cursor.peek()) && cursor.take(isUnit)) return ['figure']
  // As in "10-foot" and "200-year-old".
  const dash = touching(number, cursor.peek()) ? cursor.take(oneOf('-')) : undefined
  const isJoined = touching(dash, cursor.peek()) && !coinAhead(rules, cursor)
  const isUnitWord = ({ kind, text }: Token): boolean =>
    isOf(text, 'measures') || (isJoined && kind === 'word')
  return number && cursor.take(isUnitWord) && ['figure']
}

/** A word, with the apostrophe of "thieves'". */
function takeWord(cursor: Cursor): string | undefined {
  const word = cursor.take(({ kind }) => kind === 'word')
  if (word?.text === 'w' && cursor.take(oneOf('/'))) return 'with'
  const mayOwn = word?.text.endsWith('s') && touching(word, cursor.peek())
  return word && (mayOwn && cursor.take(oneOf(`' ’`)) ? `${word.text}'` : word.text)
}

/** One word, or the most that make one term. */
const term: Rule = (cursor) => {
  const words: string[] = []
  let longest: { text: string; end: number } | undefined
  for (let word; (!longest || beginsTerm(words)) && (word = takeWord(cursor));) {
    words.push(word)
    if (!longest || isTerm(words)) longest = { text: words.join('-'), end: cursor.at }
  }
  cursor.at = longest?.end ?? cursor.at
  return longest && ['word', longest.text]
}

const count: Rule = (cursor, rules) => {
  if (cursor.take(isTimes) ?? cursor.take(oneOf('qty quantity'))) {
    cursor.take(oneOf(': .'))
    const number = isDigits(cursor.peek()) && takeNumber(cursor)
    return number && coinAhead(rules, cursor)?.loose !== false ? ['count', number] : undefined
  }
  const number = takeNumber(cursor)
  if (!number) return undefined
  // "A dozen of the arrows" is left to be asked about.
  if (/\p{L}{4}$/u.test(number)) cursor.take(oneOf('of'))
  return [cursor.take(isTimes) ? 'count' : 'number', number]
}

const pricing: Rule = (cursor) => {
  if (cursor.take(oneOf('@'))) return ['at']
  if (cursor.take(isEach)) return ['each']
  if (cursor.take(oneOf('per /'))) {
    const unit = cursor.take(({ kind }) => kind === 'word')
    return unit && ['each', isEach(unit) ? 'each' : `per ${unit.text}`]
  }
  if (cursor.take(isTotal) ?? cursor.takePhrase(...TOTALS)) {
    return cursor.peek()?.text === 'of' && cursor.peek(-2)?.text === 'the' ? undefined : ['total']
  }
  if (!cursor.take(isWorth)) return undefined
  cursor.take(oneOf('at of'))
  return ['worth']
}

function kindOf(cursor: Cursor, token: Token): Piece['kind'] {
  if (token.kind === 'quoted') return token.kind
  const isMinus =
    token.text === '-' &&
    isDigits(cursor.peek()) &&
    touching(token, cursor.peek()) &&
    !touching(cursor.peek(-2), token)
  return isMark(token) && !isMinus ? 'mark' : 'other'
}

export function piecesOf(rules: Ruleset, line: string): Piece[] {
  const cursor = new Cursor(line)
  const pieces: Piece[] = []
  for (let first; (first = cursor.peek());) {
    let found: ReturnType<Rule>
    for (const rule of [bonus, sum, measure, count, pricing, term])
      found ??= cursor.attempt(() => rule(cursor, rules))
    if (!found) cursor.at++
    const span = cursor.since(first)
    const written = found ? line.slice(span.start, span.end).toLowerCase() : first.text
    const [kind, text = written] = found ?? [kindOf(cursor, first)]
    // "Worth 500" and "gems 50 each" are in the standard coin.
    const before = pieces.at(-1)?.kind ?? ''
    const isPrice =
      kind === 'number' &&
      (/^(worth|at)$/.test(before) ||
        (before === 'word' && isEach(cursor.peek()) && pieces[0]?.kind === 'number'))
    pieces.push({ ...span, kind: isPrice ? 'sum' : kind, text })
  }
  return pieces
}

export function only(pieces: Piece[], ...kinds: Piece['kind'][]): Piece[] {
  return pieces.filter(({ kind }) => kinds.includes(kind))
}

export const hasSum = (pieces: Piece[]): boolean => only(pieces, 'sum').length > 0

/** The letters of their kinds, with a name as one letter. */
export function shapeOf(pieces: Piece[]): string {
  return pieces
    .map(({ kind }) => KINDS[kind])
    .join('')
    .replace(/n+/g, 'n')
}

/** A clause's stretches between its marks, such as the "destroyed" of "necklace, destroyed". */
export function asidesOf(pieces: Piece[]): Piece[][] {
  const asides: Piece[][] = [[]]
  for (const piece of pieces) {
    if (piece.kind === 'mark' || piece.kind === 'sum') asides.push([])
    else asides.at(-1)?.push(piece)
  }
  return asides.filter((aside) => aside.length > 0)
}
