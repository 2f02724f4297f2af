// The closed grammar of a sure line. It says what is accepted, and everything else is a proposal.
import { isOf } from '../lexicon.ts'
import type { Clause } from './clauses.ts'
import { isLabelOfCoins, mayBeCoins } from './coins.ts'
import type { Context } from './context.ts'
import { beginsWithLink, headOf, isAllOf, isHarmless, isPlain, magicByName } from './names.ts'
import { amongOthers, countObjection, takerObjection, type Objection } from './objections.ts'
import { only, shapeOf, type Piece } from './pieces.ts'

/** In the letters of `pieces.ts`. */
const FORMS = {
  /** 300 gp; 3 x 100 gp; coffer of 300 gp; 3 bags of 100 gp each; 300 gp in a chest */
  coins: /^(x?\$|n\$|[#x]n\$e|\$n)$/,
  /** rope; 6 torches; torches x6 */
  unpriced: /^([#x]n|n[#x]?n?)$/,
  /** ruby 50 gp; 3 gems worth 50 gp each; gems x3, 150 gp in all; ruby (50 gp, chipped) */
  priced: /^([#x]n|n[#x]?n?)(t?v?t?|e?v|@)\$v?[et]?n?$/,
  /** 50 gp gem; 2x 60 gp armlet; 400 gp worth of furs */
  priceFirst: /^([#x]?\$|\$v)n$/,
}

/** What a sure clause is. */
export type Accepted = { kind: 'coins' } | { kind: 'item'; magic: boolean }

/** Whether it has one of the forms of an item, with nothing but a description after its price. */
function hasItemForm(clause: Clause): boolean {
  const { name, price, remarks } = clause
  const pieces = clause.pieces.filter((piece) => !isDetail(clause, piece))
  if (!price) return FORMS.unpriced.test(shapeOf(pieces))
  if (remarks.keepsake || price.text.includes(', ')) return false
  const after = name.filter(({ start }) => start > price.start)
  // "50 gp a head" is a rate.
  if (/^(an?|the)$/.test(pieces[pieces.indexOf(price) + 1]?.text ?? '')) return false
  const isForm = [FORMS.priced, FORMS.priceFirst].some((form) => form.test(shapeOf(pieces)))
  return isForm && (after.length === name.length || isAllOf(after, 'ordinary', 'precious'))
}

/** Without a price little hangs on magic, so only a name like a magic item's is asked about. */
function mayBeMagic(words: Piece[]): boolean {
  const head = headOf(words)
  const isTitled = words.some(({ text }) => text === 'of') && !isOf(head, 'valuables')
  const isGear = isOf(head, 'gear')
  const unowned = words.filter(({ text }) => !/['’]s?$/.test(text))
  if (isOf(head, 'magicNouns')) return true
  return isHarmless(unowned) ? isTitled && isGear : isTitled || isGear
}

function judgeItem(context: Context, line: string, clause: Clause): Accepted | Objection {
  const { name, price, remarks, text } = clause
  const words = name.filter((piece) => !isDetail(clause, piece))
  const { was } = context
  const isRetyped = was?.kind === 'item' && was.name === text && (was.magic || was.price !== null)
  const said = remarks.magic ?? (isRetyped ? was.magic : undefined)
  // Asking may read a library, so it waits until the answer matters.
  const byName = (): boolean | undefined => magicByName(line, words) ?? context.isMagic?.(text)
  const isName =
    isPlain(line, words) || (isHarmless(words) && !beginsWithLink(words) && byName() === false)
  const taker = takerObjection(context, line, clause)
  if (taker) return taker
  if (mayBeCoins(context, clause) && said === undefined)
    return { field: 'kind', question: `“${text}” could be coins or an item.` }
  if (!isName || !hasItemForm(clause))
    return {
      field: 'name',
      question: 'This says more than a name, a count and a price.',
    }
  const count = countObjection(clause)
  if (count) return count
  const magic = said ?? byName()
  if (magic !== undefined) return { kind: 'item', magic }
  if (!price && (remarks.keepsake ?? !mayBeMagic(words))) return { kind: 'item', magic: false }
  return { field: 'magic', question: `“${text}” may be magic.` }
}

/** A number that only describes: "with 2 pearls", or the dice of "draught (2d4+2)". */
function isDetail({ pieces, count, price }: Clause, piece: Piece): boolean {
  if (piece.kind !== 'number' || piece === count) return false
  const before = pieces.slice(0, pieces.indexOf(piece))
  const isEffect = !price && before.at(-1)?.text === '(' && /\dd|d\d/.test(piece.text)
  const isSetting =
    before.some(({ text }) => text === 'with') && !isOf(headOf(pieces), 'containers', 'cash')
  return (
    isEffect ||
    (isSetting &&
      pieces[pieces.indexOf(piece) + 1]?.kind === 'word' &&
      only(pieces, 'each').length === 0)
  )
}

function judge(context: Context, line: string, clause: Clause): Accepted | Objection {
  const { pieces, remarks } = clause
  const others = remarks.takers?.slice(1).map(({ name }) => name) ?? []
  if (others.length > 0)
    return { field: 'taker', question: 'More than one holder has that name.', others }
  const isCoins = FORMS.coins.test(shapeOf(pieces)) && isLabelOfCoins(context, line, clause)
  if (!isCoins) return judgeItem(context, line, clause)
  const isThing = remarks.magic !== undefined || remarks.keepsake
  return isThing
    ? { field: 'kind', question: 'This could be coins or an item.' }
    : { kind: 'coins' }
}

export function judgeAll(
  context: Context,
  line: string,
  clauses: Clause[],
): (Accepted | Objection)[] {
  return clauses.map((clause, at) => {
    const verdict = judge(context, line, clause)
    return 'field' in verdict ? verdict : (amongOthers(clauses, at) ?? verdict)
  })
}
