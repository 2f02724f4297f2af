// Parts a line of treasure into its finds.
import { isOf, isPlural } from '../lexicon.ts'
import { oneOf } from '../tokens.ts'
import type { Context } from './context.ts'
import { beginsWithLink, headOf, isAllOf, isThing } from './names.ts'
import { hasSum, isAnd, isComma, shapeOf, type Piece } from './pieces.ts'
import { takeRemarks } from './remarks.ts'

export interface Stretch {
  /** What parts it from the one before, such as "," or "and". */
  joint?: Piece
  pieces: Piece[]
}

const isFinding = oneOf('we found looted got gained received recovered :')
const isHolding = oneOf('containing holding contains holds')
const NESTING: Record<string, number> = { '(': 1, '[': 1, ')': -1, ']': -1 }

/** A word after which a second sum revises the first, and is no new find. */
export const isSecondThought = oneOf(
  'now really actually only but or if once otherwise sold collector buyer',
)

/** The stretches between a line's commas and "and"s. Brackets stay whole. */
function stretchesOf(pieces: Piece[]): Stretch[] {
  let current: Stretch = { pieces: [] }
  const stretches = [current]
  let depth = 0
  for (const [at, piece] of pieces.entries()) {
    const isPriced = depth === 0 && hasSum(current.pieces)
    const isJoint =
      depth === 0 && (isComma(piece) || isAnd(piece) || (isPriced && isHolding(piece)))
    // "Ruby 50 gp 3 pearls" has lost its comma.
    const runsOn = isPriced && /^[$e]#n$/.test(shapeOf(pieces.slice(at - 1, at + 2)))
    if (isJoint || runsOn) {
      current = { joint: isJoint ? piece : { ...piece, kind: 'mark', text: ' ' }, pieces: [] }
      stretches.push(current)
    }
    if (!isJoint) current.pieces.push(piece)
    depth = Math.max(0, depth + (NESTING[piece.text] ?? 0))
  }
  return stretches
}

/** Without what only leads up to the finds: "we found", or the "Room 4:" before a thing. */
function withoutLead(pieces: Piece[]): Piece[] {
  const colon = pieces.findIndex(({ text }) => text === ':')
  const [label, after] = [pieces.slice(0, colon), pieces.slice(colon + 1)]
  const isPlace =
    colon > 0 &&
    isAllOf(label, 'places', 'containers', 'cash', 'creatures') &&
    !isOf(headOf(label), 'valuables') &&
    /^[#x]?n/.test(shapeOf(stretchesOf(after)[0]?.pieces ?? []))
  const rest = isPlace ? after : pieces
  const start = rest.findIndex((piece) => !isFinding(piece))
  return rest.slice(Math.max(0, start))
}

/** "Pouch: 4 gp" and "gems: 10 gp", which take any further sums. */
function takesMoreSums(find: Piece[]): boolean {
  const head = headOf(find)
  const isPriceList =
    isPlural(head) && /^#?n#?\$+$/.test(shapeOf(find)) && find.some(({ text }) => text === ':')
  return find.at(-1)?.kind === 'sum' && (isPriceList || isOf(head, 'containers', 'cash'))
}

/** Whether some figures with no name, such as ", 50 gp", are a find apart from the last. */
function beginsCoins(last: Piece[], joint: Piece, own: Piece[]): boolean {
  if (!hasSum(own)) return false
  if (!hasSum(last)) return isAnd(joint)
  const shape = shapeOf(own)
  const addsToCoins = shape === '$' && /^x?\$+$/.test(shapeOf(last))
  const isTotal = /^\$?t\$?$/.test(shape)
  return !addsToCoins && !isTotal
}

/** Whether some words name a find apart from the last, and do not go on describing it. */
function beginsThing(last: Piece[], joint: Piece, own: Piece[]): boolean {
  // "With a ruby and 2 pearls" goes on about one thing.
  if (!hasSum(last) && last.some(({ text }) => text === 'with')) return false
  const isCounted = /^[#x$]/.test(shapeOf(own)) || /^an?$/.test(own[0]?.text ?? '')
  if (isCounted || (hasSum(last) && hasSum(own))) return true
  const isMaterial = own.every(
    ({ kind, text }) => kind !== 'word' || isOf(text, 'ordinary', 'precious'),
  )
  // "400 gp worth of furs and silks" is one lot.
  if (isMaterial || beginsWithLink(own) || shapeOf(last).startsWith('$v')) return false
  if (hasSum(last)) return isThing(own) || isAnd(joint)
  // "Ewer and basin 180 gp" has one price.
  return isThing(last) && isThing(own) && !(isAnd(joint) && hasSum(own))
}

/** `own` is the stretch after the joint, without its remarks. */
function beginsFind(last: Piece[], joint: Piece, own: Piece[]): boolean {
  const shape = shapeOf(own)
  if (shape === '' || (shape === '$' && takesMoreSums(last))) return false
  if (joint.text === ';') return true
  if (own.some(isSecondThought) && hasSum(own) && !isThing(own)) return false
  if (shape === '$' && last.some(isSecondThought)) return false
  // "Chalice, 250 gp (dented)" is priced after its comma.
  if (!hasSum(last) && isComma(joint) && /^[([]$/.test(own[1]?.text ?? '') && shape === '$n')
    return false
  return shape.includes('n') ? beginsThing(last, joint, own) : beginsCoins(last, joint, own)
}

export function splitFinds(context: Context, line: string, all: Piece[]): Stretch[] {
  const finds: Stretch[] = []
  for (const stretch of stretchesOf(withoutLead(all))) {
    const { joint, pieces } = stretch
    const last = finds.at(-1)?.pieces
    if (!last || !joint) finds.push(stretch)
    else {
      // A remark is known as one only after a name and a mark.
      const [bare] = takeRemarks(context, line, [...last.slice(0, 1), joint, ...pieces])
      if (beginsFind(last, joint, bare.slice(2))) finds.push(stretch)
      else last.push(joint, ...pieces)
    }
  }
  return finds
}
