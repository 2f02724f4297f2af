// One find on a line: its count, name, price and remarks.
import { isOf, isPlural } from '../lexicon.ts'
import { nameFrom } from '../names.ts'
import { oneOf, spanning } from '../tokens.ts'
import type { Context } from './context.ts'
import { headOf } from './names.ts'
import { only, piecesOf, type Piece } from './pieces.ts'
import { joinSums, withListedPrices } from './prices.ts'
import { takeRemarks, type Remarks } from './remarks.ts'
import { splitFinds } from './split.ts'

export interface Clause {
  /** What parts it from the one before, such as "," or "and". */
  joint: string
  /** All of it but its remarks. */
  pieces: Piece[]
  remarks: Remarks
  count: Piece | undefined
  price: Piece | undefined
  /** Whether the price is of each or of all, where the line says. */
  per: 'each' | 'all' | undefined
  /** The pieces that are none of those, and the GM's own words for them. */
  name: Piece[]
  text: string
}

const isLeadIn = oneOf('of with containing holding in for at')

/** A number that is no part of the name: the first, or one marked as a count, or one in brackets. */
function countIn(pieces: Piece[]): Piece | undefined {
  const isBracketed = (at: number): boolean =>
    pieces[at - 1]?.text === '(' && pieces[at + 1]?.text === ')'
  return pieces.find(({ kind, text }, at) => {
    if (kind !== 'number') return kind === 'count'
    // The dice of "draught (2d4+2)" say what it does.
    return (
      (at === 0 && pieces[1]?.text !== '%') ||
      pieces[at + 1]?.kind === 'at' ||
      (isBracketed(at) && (!text.includes('d') || isPlural(pieces[at - 2]?.text)))
    )
  })
}

function trimmed(pieces: Piece[]): Piece[] {
  const isSolid = ({ kind }: Piece): boolean => kind !== 'mark'
  return pieces.slice(Math.max(0, pieces.findIndex(isSolid)), pieces.findLastIndex(isSolid) + 1)
}

/** The word that ties a name to its price: "gem of 50 gp", or "400 gp in furs". */
function linkToPrice(pieces: Piece[], at: number): Piece | undefined {
  if (at !== 0) return [pieces[at - 1]].find(isLeadIn)
  const [, link, ...name] = pieces
  const head = headOf(name)
  const isGoods = isOf(head, 'valuables', 'gear') && !isOf(head, 'containers', 'cash')
  const isLink = /^(of|in)$/.test(link?.text ?? '') && !/^(an?|the)$/.test(name[0]?.text ?? '')
  return isLink && isGoods ? link : undefined
}

/** The GM's own words for some of a clause's pieces. */
function textOf(line: string, [first, ...more]: Piece[], kept: Piece[]): string {
  if (!first) return ''
  const whole = spanning(first, more.at(-1))
  const gaps = [whole.start, ...kept.map(({ end }) => end)]
    .map((start, at) => ({ start, end: kept[at]?.start ?? whole.end }))
    .filter(({ start, end }) => line.slice(start, end).trim())
  return nameFrom(line, whole, gaps)
}

type Figures = Pick<Clause, 'joint' | 'pieces' | 'remarks' | 'count' | 'price'>

function perOf(line: string, { pieces, count, price }: Figures): Clause['per'] {
  const isEach = only(pieces, 'each', 'at').length > 0
  if (only(pieces, 'total').length > 0) return isEach ? undefined : 'all'
  // As in "3 50 gp gems" and "gems, 3 x 50 gp".
  const multiplies =
    count &&
    pieces[pieces.indexOf(count) + 1] === price &&
    price &&
    (pieces[0] === count || /[x×*]$/.test(line.slice(count.start, count.end)))
  return isEach || multiplies ? 'each' : undefined
}

/** A clause with this count and price. Whatever else it has is its name. */
export function clauseWith(line: string, figures: Figures): Clause {
  const { pieces, count, price } = figures
  const article = pieces.slice(0, 1).find(({ text }) => /^an?$/.test(text))
  const link = price && linkToPrice(pieces, pieces.indexOf(price))
  const notName = [article, count, price, link, ...only(pieces, 'worth', 'at', 'each', 'total')]
  const kept = pieces.filter((piece) => !notName.includes(piece))
  const text = textOf(line, pieces, kept)
  return { ...figures, name: trimmed(kept), text, per: perOf(line, figures) }
}

export function clausesOf(context: Context, line: string): Clause[] {
  const all = withListedPrices(piecesOf(context.rules, line))
  return splitFinds(context, line, all).map((find) => {
    const [rest, remarks] = takeRemarks(context, line, find.pieces)
    const pieces = joinSums(rest)
    const [count, price] = [countIn(pieces), only(pieces, 'sum')[0]]
    return clauseWith(line, { joint: find.joint?.text ?? '', pieces, remarks, count, price })
  })
}
