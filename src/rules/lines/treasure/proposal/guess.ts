// The best reading of a clause that is not sure. These hints only fill in a proposal, so one that
// is wrong or missing costs the GM a changed field, and never a wrong figure.
import { scaleMoney } from '../../../money.ts'
import { isOf, isPlural } from '../../lexicon.ts'
import { readMoney, writeMoney } from '../../price.ts'
import { clauseWith, type Clause } from '../clauses.ts'
import type { Context, Fate } from '../context.ts'
import type { FindFields } from '../fields.ts'
import { headOf, isHarmless } from '../names.ts'
import { only, shapeOf, type Piece } from '../pieces.ts'
import { coinsByCount, isCoins, isMagic, THINGS } from './kind.ts'

const FATE_HINTS: [RegExp, Fate][] = [
  [
    /\b(left|leave|abandoned|not taken|untaken|(did|could)(n.t| not) (take|carry|move|lift|get)|too (heavy|big|large)|still (there|in)|ignored|missed|come back)\b/i,
    'left behind',
  ],
  [
    /\b(lost|destroyed|smashed|shattered|ruined|melted|burn(t|ed)|sank|sunk|dropped|stolen (from us|by|back)|(was|were|got) stolen|confiscated|debts?|owed?|owing|spent|paid (?!by|us)|paid$|bribe|toll|fine$|fee|tax|gave|given (away|back)|donated|returned|thrown|eaten)\b/i,
    'lost',
  ],
]
const VERB_HINT =
  /^(is|are|has|have|had|holds?|contains?|carries|carry|carrying|wears?|wearing|wields?|lies?|sits?|hides?|conceals?)$/
const SHARE_HINT =
  /\b(half|quarter) (?:its |the |of the )?(?:value|price|worth)|\b(?:worth|value) (half)|\bhalved\b/i

const wordsOf = (line: string, pieces: Piece[]): string =>
  line.slice(pieces[0]?.start, pieces.at(-1)?.end ?? 0)

/** A clause's stretches between its marks, such as the "destroyed" of "necklace, destroyed". */
function asidesOf(pieces: Piece[]): Piece[][] {
  const asides: Piece[][] = [[]]
  for (const piece of pieces) {
    if (piece.kind === 'mark' || piece.kind === 'sum') asides.push([])
    else asides.at(-1)?.push(piece)
  }
  return asides.filter((aside) => aside.length > 0)
}

/** Numbers that the grammar left in the name may be the count, or a price with no coin. */
function withNumbers(line: string, clause: Clause): Clause {
  const { pieces } = clause
  const sums = only(pieces, 'sum')
  const isEach = (sum: Piece): boolean => pieces[pieces.indexOf(sum) + 1]?.kind === 'each'
  let price =
    sums.find(isEach) ??
    sums.find((sum) => pieces[pieces.indexOf(sum) - 1]?.kind === 'worth') ??
    clause.price
  const numbers = only(pieces, 'number', 'count').filter((piece) => piece !== clause.count)
  const unit = only(pieces, 'each')[0]?.text.replace('per ', '') ?? ''
  const measured = only(pieces, 'figure').find(({ text }) => unit !== '' && text.includes(unit))
  const last = numbers.at(-1)
  const endsInPrice =
    last && last === pieces.findLast(({ kind }) => !/^(mark|each|total)$/.test(kind))
  if (
    !price &&
    endsInPrice &&
    parseFloat(last.text) > 9 &&
    (numbers[1] ?? clause.count ?? !isPlural(headOf(pieces)))
  )
    price = numbers.pop()
  const counted = numbers.find((number) => {
    const [before, after] = [
      pieces.slice(0, pieces.indexOf(number)),
      pieces.slice(pieces.indexOf(number) + 1),
    ]
    if (number.kind === 'count' || clause.per === 'each') return true
    if (after[0]?.kind !== 'word') return isPlural(headOf(before)) || before.at(-1)?.text === '\t'
    return (
      isPlural(headOf(after)) &&
      before.at(-1)?.kind === 'word' &&
      !before.some(({ text }) => text === 'with')
    )
  })
  const count = measured
    ? { ...measured, text: measured.text.replace(/[^\d.,]+$/, '') }
    : (clause.count ?? counted)
  const rest = pieces.filter((piece) => piece === price || piece.kind !== 'sum')
  return clauseWith(line, { ...clause, pieces: rest, count, price })
}

/** The thing itself, in a sentence such as "the ogre wears a torc worth 200 gp". */
function afterVerb(pieces: Piece[]): Piece[] {
  const verb = pieces.findIndex(({ text }) => VERB_HINT.test(text))
  const rest = pieces.slice(verb + 1)
  return /^(#|x)?n/.test(shapeOf(rest)) && isOf(headOf(rest), ...THINGS) ? rest : pieces
}

/** A holder who is named anywhere in it, even with a slip, and the pieces that name them. */
function takerIn({ takers }: Context, line: string, { pieces, price }: Clause): [string, Piece[]] {
  for (const [at, piece] of pieces.entries()) {
    const word = wordsOf(line, [piece])
    const told = pieces.slice(at - 1, at).filter(({ text }) => /^(to|for|→|by)$/.test(text))
    const isSetOff = told.length > 0 || pieces[at - 1]?.text === '('
    if (piece.kind !== 'word' || (isHarmless([piece]) && !isSetOff)) continue
    const [meant] = [
      ...(takers?.called(word, told.length > 0) ?? []),
      ...((isSetOff && takers?.near(word, 'anywhere')) || []),
    ]
    const isStranger =
      /^(to|→)$/.test(told[0]?.text ?? '') &&
      /^\p{Lu}/u.test(word) &&
      at === pieces.length - 1 &&
      price
    if (!meant && isStranger) return ['', [...told, piece]]
    if (!meant) continue
    const own = pieces.filter(
      ({ text }) =>
        meant.name.toLowerCase().split(' ').includes(text) ||
        /^(takes|took|gets|got|keeps|kept|claims|claimed|taken|given|it|them)$/.test(text),
    )
    return [meant.name, [...told, piece, ...own]]
  }
  return ['', []]
}

function reduced(context: Context, price: string, said: string): string {
  const share = SHARE_HINT.exec(said)
  const sum = share && readMoney(context.rules, price)
  const part = share?.[1]?.toLowerCase() === 'quarter' ? '1/4' : '1/2'
  return sum?.sure && !sum.dice ? writeMoney(context.rules, scaleMoney(sum.meaning, part)) : price
}

export function guessFields(context: Context, line: string, found: Clause): FindFields {
  const whole = wordsOf(line, found.pieces)
  const isTitle =
    /^Lost (?!the|a|our)|\bof the lost\b/.test(whole) || found.name[0]?.kind === 'quoted'
  const hinted = isTitle ? undefined : FATE_HINTS.find(([hint]) => hint.test(whole))
  const [taker, naming] = takerIn(context, line, found)
  const [first, ...asides] = asidesOf(found.pieces)
  const isRemark = (aside: Piece[]): boolean =>
    [hinted?.[0], SHARE_HINT].some((hint) => hint?.test(wordsOf(line, aside)))
  const named = first?.[0] && found.price && first[0].start > found.price.start ? [] : [first ?? []]
  const remarks = [
    ...(asides.length > 0 && found.pieces.some(({ text }) => text === ':') ? named : []),
    ...asides,
  ]
    .filter(isRemark)
    .flat()
  const pieces = found.pieces.filter(
    (piece) =>
      !naming.includes(piece) &&
      !remarks.includes(piece) &&
      !(piece.kind === 'other' && /^[-~?]$/.test(piece.text) && found.price),
  )
  const clause = withNumbers(line, clauseWith(line, { ...found, pieces: afterVerb(pieces) }))
  const { count, price, per, text } = clause
  const kind = isCoins(clause) ? 'coins' : 'item'
  const isWorthInAll =
    only(pieces, 'worth').length > 0 || price?.text.includes(', ') || kind === 'coins'
  const needsCount =
    per === 'each' &&
    kind === 'item' &&
    (isPlural(headOf(clause.name)) || /\b(several|some|few)\b/.test(text))
  return {
    kind,
    count:
      (kind === 'item' || per === 'each' || count?.kind === 'count' ? count?.text : undefined) ??
      (/\bpair of\b/i.test(text) && per === 'each' ? '2' : needsCount ? '' : '1'),
    name: kind === 'coins' && count && per !== 'each' && count.kind !== 'count' ? found.text : text,
    price: found.remarks.keepsake && !price ? '0' : reduced(context, price?.text ?? '', whole),
    per: per ?? (isWorthInAll && count?.kind !== 'count' ? 'all' : 'each'),
    magic: kind === 'item' && (found.remarks.magic ?? isMagic(line, clause)),
    taker: found.remarks.takers?.[0]?.name ?? taker,
    fate: found.remarks.fate ?? hinted?.[1] ?? (whole.startsWith('-') ? 'lost' : 'home'),
    ...coinsByCount(context, clause),
  }
}
