// Several figures that make one price.
import { spanning } from '../tokens.ts'
import { isAnd, isComma, only, type Piece } from './pieces.ts'
import { isSecondThought } from './split.ts'

const joinsSums = (piece: Piece): boolean => isComma(piece) || isAnd(piece) || piece.text === '/'

/** In "gems: 10, 50 and 100 gp", every number is a price. */
export function withListedPrices(pieces: Piece[]): Piece[] {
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
export function joinSums(pieces: Piece[]): Piece[] {
  const sums = only(pieces, 'sum')
  const [first, last] = [sums[0], sums.at(-1)]
  if (!first || !last || first === last || pieces.some(isSecondThought)) return pieces
  const from = pieces.indexOf(first)
  const run = pieces.slice(from, pieces.indexOf(last) + 1)
  if (!run.every((piece) => piece.kind === 'sum' || joinsSums(piece))) return pieces
  const text = sums.map((sum) => sum.text).join(', ')
  return pieces.toSpliced(from, run.length, { ...spanning(first, last), kind: 'sum', text })
}
