// The best reading of a clause that is not sure. These hints only fill in a proposal, so one that
// is wrong or missing costs the GM a changed field, and never a wrong figure.
import { isOf, isPlural } from '../../lexicon.ts'
import { clauseWith, type Clause } from '../clauses.ts'
import type { Context } from '../context.ts'
import type { FindFields } from '../fields.ts'
import { headOf, isHarmless, magicByName } from '../names.ts'
import { asidesOf, only, shapeOf, type Piece } from '../pieces.ts'
import { hintedFate } from './fate.ts'
import { coinsByCount, seemsCoins, THINGS } from './kind.ts'
import { seemsMagic } from './magic.ts'
import { guessName, VERB_HINT } from './name.ts'
import { adjusted, SHARE_HINT, withNumbers } from './numbers.ts'

const FILLER = /^(some|several|various) |^there$/i

const wordsOf = (line: string, pieces: Piece[]): string =>
  line.slice(pieces[0]?.start, pieces.at(-1)?.end ?? 0)

/** The thing itself, in a sentence such as "the ogre wears a torc worth 200 gp". */
function afterVerb(line: string, pieces: Piece[]): Piece[] {
  const verb = pieces.findIndex(({ text }) => VERB_HINT.test(text))
  const rest = pieces.slice(verb + 1)
  return /^(#|x)?n/.test(shapeOf(rest)) &&
    (isOf(headOf(rest), ...THINGS) || magicByName(line, rest))
    ? rest
    : pieces
}

/** A holder who is named anywhere in it, even with a slip, and the pieces that name them. */
function takerIn({ takers }: Context, line: string, { pieces, price }: Clause): [string, Piece[]] {
  for (const [at, piece] of pieces.entries()) {
    const word = wordsOf(line, [piece])
    const told = pieces.slice(at - 1, at).filter(({ text }) => /^(to|for|→|by)$/.test(text))
    if (pieces[at - 1]?.text === 'from') continue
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
        /^(takes|took|gets|got|keeps|kept|claims|claimed|taken|gave|given|it|them)$/.test(text),
    )
    return [meant.name, [...told, piece, ...own]]
  }
  return ['', []]
}

/** Without the words that gave it a taker, a fate or another value. */
function withoutRemarks(
  line: string,
  { pieces, price }: Clause,
  hints: RegExp[],
  naming: Piece[],
): Piece[] {
  const asides = asidesOf(pieces)
  const isLabelled = asides.length > 1 && pieces.some(({ text }) => text === ':')
  const remarks = asides
    .slice(isLabelled ? 0 : 1)
    .filter((aside) => hints.some((hint) => hint.test(wordsOf(line, aside))))
  const signs = price ? only(pieces, 'other').filter(({ text }) => /^[-~?]$/.test(text)) : []
  const gone = [...remarks.flat(), ...naming, ...signs]
  return pieces.filter((piece) => !gone.includes(piece))
}

/** Empty where there are plainly several, but the line does not say how many. */
function impliedCount({ name, per, price, text }: Clause): string {
  const isMany = isPlural(headOf(name))
  if (per !== 'each') return String(isMany ? (price?.text.split(', ').length ?? 1) : 1)
  if (/\b(pair of|couple of|both|twin|and)\b/i.test(text)) return '2'
  return isMany || /\b(several|some|few)\b/.test(text) ? '' : '1'
}

export function guessFields(context: Context, line: string, found: Clause): FindFields {
  const { remarks } = found
  const whole = wordsOf(line, found.pieces)
  const [named, naming] = takerIn(context, line, found)
  const taker = remarks.takers?.[0]?.name ?? named
  const [hint, fate] = (found.name[0]?.kind !== 'quoted' && hintedFate(whole, taker !== '')) || []
  const pieces = withoutRemarks(line, found, hint ? [hint, SHARE_HINT] : [SHARE_HINT], naming)
  const clause = withNumbers(line, clauseWith(line, { ...found, pieces: afterVerb(line, pieces) }))
  const { count, price, per } = clause
  const isItem = !seemsCoins(clause)
  // "3 bags of 100 gp".
  const isPacked =
    !isItem && !per && isPlural(headOf(clause.name)) && isOf(headOf(clause.name), 'containers')
  const isCounted = isItem || per === 'each' || count?.kind === 'count' || isPacked
  const isForAll = !isItem || only(pieces, 'worth').length > 0 || price?.text.includes(', ')
  const fields: FindFields = {
    kind: isItem ? 'item' : 'coins',
    count:
      (isCounted ? count?.text : undefined) ??
      (isItem ? impliedCount(clause) : per === 'each' && !taker ? '' : '1'),
    name: (count && !isCounted ? found.text : guessName(line, clause, isItem)).replace(FILLER, ''),
    price: price?.text ?? '',
    per: per ?? (isForAll && count?.kind !== 'count' && !isPacked ? 'all' : 'each'),
    magic: isItem && (remarks.magic ?? seemsMagic(line, clause)),
    taker: fate ? '' : taker,
    fate: remarks.fate ?? fate ?? (whole.startsWith('-') && price ? 'lost' : 'home'),
    ...coinsByCount(context, clause),
  }
  const hasOneValue = only(found.pieces, 'sum').length < 2
  if (remarks.keepsake && !price) return { ...fields, kind: 'item', price: '0' }
  const said = remarks.keepsake ? line : whole
  return hasOneValue ? { ...fields, price: adjusted(context, fields.price, said) } : fields
}
