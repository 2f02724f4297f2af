// Parts a line into its finds, and each find into its count, name, price and remarks.
import { coinAhead } from '../coin-words.ts'
import { isOf, isPlural } from '../lexicon.ts'
import { nameFrom } from '../names.ts'
import { Cursor, oneOf, spanning } from '../tokens.ts'
import type { Context } from './context.ts'
import { beginsWithLink, headOf, isAllOf, isThing } from './names.ts'
import { isAnd, only, piecesOf, shapeOf, type Piece } from './pieces.ts'
import { takeRemarks, type Remarks } from './remarks.ts'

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

const isComma = oneOf(', ; .')
const isFinding = oneOf('we found looted got gained received recovered')
const isHolding = oneOf('containing holding contains holds')
const isLeadIn = oneOf('of with containing holding in for at')
const isSecondThought = oneOf(
  'now really actually only but or if once otherwise sold collector buyer',
)
/** "Gems: 10 gp", which more prices may follow. */
const isPriceList = (pieces: Piece[]): boolean =>
  isPlural(headOf(pieces)) &&
  /^#?n\$+$/.test(shapeOf(pieces)) &&
  pieces.some(({ text }) => text === ':')
const hasSum = (pieces: Piece[]): boolean => only(pieces, 'sum').length > 0

/** The stretches between a line's commas and "and"s, each with its joint first. Brackets stay whole. */
function segmentsOf(pieces: Piece[]): Piece[][] {
  const segments: Piece[][] = [[]]
  let depth = 0
  for (const [at, piece] of pieces.entries()) {
    const isPriced = depth === 0 && hasSum(segments.at(-1) ?? [])
    const runsOn =
      isPriced && piece.kind === 'number' && /^(sum|each)$/.test(pieces[at - 1]?.kind ?? '')
    if (runsOn && pieces[at + 1]?.kind === 'word')
      segments.push([{ ...piece, kind: 'mark', text: ' ' }])
    else if (depth === 0 && (isComma(piece) || isAnd(piece) || (isPriced && isHolding(piece))))
      segments.push([])
    if (piece.kind === 'mark')
      depth = Math.max(
        0,
        depth + Number(/[([]/.test(piece.text)) - Number(/[)\]]/.test(piece.text)),
      )
    segments.at(-1)?.push(piece)
  }
  return segments
}

function beginsFind(context: Context, line: string, last: Piece[], segment: Piece[]): boolean {
  const [joint, ...pieces] = segment
  const own = takeRemarks(context, line, [...last.slice(0, 1), ...segment])[0].slice(2)
  const shape = shapeOf(own)
  if (shape === '' || joint?.text === ';') return shape !== ''
  if (own.some(isSecondThought) && hasSum(own) && !isThing(own)) return false
  if (shape === '$' && last.some(isSecondThought)) return false
  const isLastCoins = /^x?\$+$/.test(shapeOf(last))
  if (!shape.includes('n')) {
    if (!hasSum(own)) return false
    return hasSum(last) ? !(isLastCoins && shape === '$') && !/^\$?t\$?$/.test(shape) : isAnd(joint)
  }
  const opens = /^[#x$]/.test(shape) || /^an?$/.test(pieces[0]?.text ?? '')
  // "With a ruby and 2 pearls" goes on about one thing.
  const isDetail = !hasSum(last) && last.some(({ text }) => text === 'with')
  if (isDetail) return false
  if (opens || (hasSum(last) && hasSum(own))) return true
  const isMaterial = own.every(
    ({ kind, text }) => kind !== 'word' || isOf(text, 'ordinary', 'precious'),
  )
  if (isMaterial || beginsWithLink(own)) return false
  if (/^\$v/.test(shapeOf(last))) return false
  return hasSum(last)
    ? isThing(own) || isAnd(joint)
    : !isAnd(joint) && isThing(last) && isThing(own)
}

/** A number that is no part of the name: the first, or one marked as a count, or one in brackets. */
function countIn(pieces: Piece[]): Piece | undefined {
  const isBracketed = (at: number): boolean =>
    pieces[at - 1]?.text === '(' && pieces[at + 1]?.text === ')'
  return pieces.find(({ kind, text }, at) => {
    if (kind !== 'number') return kind === 'count'
    // The dice of "draught (2d4+2)" say what it does.
    return (
      at === 0 ||
      pieces[at + 1]?.kind === 'at' ||
      (isBracketed(at) && (!text.includes('d') || isPlural(pieces[at - 2]?.text)))
    )
  })
}

function trimmed(pieces: Piece[]): Piece[] {
  const isLoose = ({ kind }: Piece): boolean => kind === 'mark'
  return pieces.slice(
    pieces.findIndex((piece) => !isLoose(piece)) >>> 0,
    pieces.findLastIndex((piece) => !isLoose(piece)) + 1,
  )
}

/** The word that ties a name to its price: "gem of 50 gp", or "400 gp in furs". */
function linkToPrice(pieces: Piece[], at: number): Piece | undefined {
  if (at !== 0) return pieces.slice(at - 1, Math.max(0, at)).find(isLeadIn)
  const [, link, ...name] = pieces
  const head = headOf(name)
  const isGoods = isOf(head, 'valuables', 'gear') && !isOf(head, 'containers', 'cash')
  const isLink = /^(of|in)$/.test(link?.text ?? '') && !/^(an?|the)$/.test(name[0]?.text ?? '')
  return isLink && isGoods ? link : undefined
}

/** The same clause, with another count or price, or with less of a name. */
export function clauseWith(
  line: string,
  clause: Pick<Clause, 'joint' | 'pieces' | 'remarks' | 'count' | 'price'>,
): Clause {
  const { pieces, count, price } = clause
  const at = price ? pieces.indexOf(price) : -1
  const article = pieces.slice(0, 1).find(({ text }) => /^an?$/.test(text))
  const pricing = only(pieces, 'worth', 'at', 'each', 'total')
  const notName = [article, count, price, linkToPrice(pieces, at), ...pricing]
  const kept = pieces.filter((piece) => !notName.includes(piece))
  const name = trimmed(kept)
  const whole = pieces[0] ? spanning(pieces[0], pieces.at(-1)) : { start: 0, end: 0 }
  const gaps = [{ start: whole.start, end: whole.start }, ...kept].map(({ end }, n) => ({
    start: end,
    end: kept[n]?.start ?? whole.end,
  }))
  const text = nameFrom(
    line,
    whole,
    gaps.filter(({ start, end }) => line.slice(start, end).trim()),
  )
  const isEach = only(pieces, 'each', 'at').length > 0
  const isAll = only(pieces, 'total').length > 0
  // As in "3 50 gp gems" and "gems, 3 x 50 gp".
  const leads =
    count &&
    pieces[at - 1] === count &&
    (at === 1 || /[x×*]$/.test(line.slice(count.start, count.end)))
  return {
    ...clause,
    name,
    text,
    per: isEach === isAll ? (leads && !isAll ? 'each' : undefined) : isEach ? 'each' : 'all',
  }
}

/** In "gems: 10, 50 and 100 gp", every number is a price. */
function withListedPrices(pieces: Piece[]): Piece[] {
  const letters = pieces.map(({ kind, text }) =>
    kind === 'number' ? '#' : kind === 'sum' ? '$' : /^(,|and|&|\/)$/.test(text) ? ',' : ' ',
  )
  const list = /(?<= )[#$],+(#,+)*\$/.exec(letters.join(''))
  if (!list?.[0].includes('#')) return pieces
  const end = list.index + list[0].length - 1
  const coin = pieces[end]?.text.replace(/^[\d,. ]+/, '') ?? ''
  return pieces.map((piece, at) =>
    at >= list.index && at < end && piece.kind === 'number'
      ? { ...piece, kind: 'sum', text: `${piece.text} ${coin}` }
      : piece,
  )
}

/** Sums that follow one another are one heap of coins. */
function joinSums(pieces: Piece[]): Piece[] {
  const [first, ...more] = only(pieces, 'sum')
  const between = pieces.filter(
    ({ start }) => start > (first?.start ?? 0) && start < (more.at(-1)?.start ?? 0),
  )
  const isRun =
    more.length > 0 &&
    !pieces.some(isSecondThought) &&
    between.every(
      (piece) => piece.kind === 'sum' || isComma(piece) || isAnd(piece) || piece.text === '/',
    )
  if (!first || !isRun) return pieces
  const span = spanning(first, more.at(-1))
  const text = [first, ...more].map((sum) => sum.text).join(', ')
  const joined: Piece = { ...span, kind: 'sum', text }
  return pieces.flatMap((piece) =>
    piece === first ? joined : piece.start > span.start && piece.end <= span.end ? [] : piece,
  )
}

/** Whether some words name a coin, as "gold pieces" does. */
export function namesCoin({ rules }: Context, words: string): string | undefined {
  const cursor = new Cursor(words)
  const last = cursor.tokens.findLastIndex((_, at) => coinAhead(rules, cursor, at))
  const isEnd = last >= cursor.tokens.length - 1 - Number(/(coin|piece)s?$/i.test(words))
  return last >= 0 && isEnd ? coinAhead(rules, cursor, last)?.id : undefined
}

/** Without what only leads up to the finds: "we found", or the "Room 4:" before a thing. */
function withoutLead(pieces: Piece[]): Piece[] {
  const colon = pieces.findIndex(({ text }) => text === ':')
  const [label, [next = []]] = [
    pieces.slice(0, Math.max(0, colon)),
    segmentsOf(pieces.slice(colon + 1)),
  ]
  const isPlace =
    colon > 0 &&
    isAllOf(label, 'places', 'containers', 'cash', 'creatures') &&
    !isOf(headOf(label), 'valuables')
  const rest = isPlace && /^[#x]?n/.test(shapeOf(next)) ? pieces.slice(colon + 1) : pieces
  return rest.slice(
    Math.max(
      0,
      rest.findIndex((piece) => !isFinding(piece) && piece.text !== ':'),
    ),
  )
}

export function clausesOf(context: Context, line: string): Clause[] {
  const all = withoutLead(withListedPrices(piecesOf(context.rules, line)))
  const groups: Piece[][] = []
  for (const segment of segmentsOf(all)) {
    const last = groups.at(-1)
    const isFirst = groups.length === 1
    const lastOwn = last?.slice(isFirst ? 0 : 1) ?? []
    const holdsCoins =
      (isOf(headOf(lastOwn), 'containers', 'cash') || isPriceList(lastOwn)) &&
      lastOwn.at(-1)?.kind === 'sum' &&
      shapeOf(segment.slice(1)) === '$'
    if (last && (holdsCoins || !beginsFind(context, line, lastOwn, segment))) last.push(...segment)
    else groups.push(segment)
  }
  return groups.map((group, n) => {
    const [rest, remarks] = takeRemarks(context, line, group.slice(n > 0 ? 1 : 0))
    const pieces = joinSums(rest)
    const joint = n > 0 ? (group[0]?.text ?? '') : ''
    return clauseWith(line, {
      joint,
      pieces,
      remarks,
      count: countIn(pieces),
      price: only(pieces, 'sum')[0],
    })
  })
}
