// The closed grammar of a sure line. It says what is accepted, and everything else is a proposal.
import { singularsOf } from '../../../wording/plurals.ts'
import { isOf, isPlural } from '../lexicon.ts'
import { oneOf } from '../tokens.ts'
import { namesCoin, type Clause } from './clauses.ts'
import type { Context } from './context.ts'
import type { FindFields } from './fields.ts'
import {
  beginsWithLink,
  headOf,
  headPhrase,
  isAllOf,
  isHarmless,
  isPlain,
  magicByName,
} from './names.ts'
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

/** Whole sums of coin are counted in hundreds, and things seldom are. */
const MOST_UNKNOWN_THINGS = 30

const isWhere = oneOf('in inside within from on under beneath behind near beside among')
const isHolding = oneOf('of with containing holding')

export interface Objection {
  field: keyof FindFields
  question: string
  /** Other values that the field may well have. */
  others?: string[]
}

/** What a sure clause is. */
export type Accepted = { kind: 'coins' } | { kind: 'item'; magic: boolean }

function isLabelOfCoins(
  context: Context,
  line: string,
  { name, text, pieces, price, count }: Clause,
): boolean {
  const [first, second] = name
  if (!first || !price) return !first
  const lead = pieces[pieces.indexOf(price) - 1]
  if (first.start > price.start) {
    if (name.length === 1 && first.kind === 'quoted') return pieces[1]?.text === '('
    const where = name.slice(
      /^(hidden|buried|stashed)$/.test(first.text) && isWhere(second) ? 2 : 1,
    )
    const isPlace =
      isOf(headOf(where), 'containers', 'places', 'creatures', 'cash') ||
      where[0]?.kind === 'figure'
    if (isWhere(first) || where.length < name.length - 1) {
      return (
        isPlace &&
        isPlain(line, where) &&
        (where.length === 1 || headPhrase(where).at(-1) === where.at(-1))
      )
    }
    return (
      isOf(headOf(name), 'cash') &&
      !isOf(headOf(name), 'containers', 'valuables') &&
      isAllOf(name, 'cash', 'creatures')
    )
  }
  if (name.length === 1 && first.kind === 'figure') return /^(room|area|hex|level)/.test(first.text)
  if (name.length === 1 && namesCoin(context, text))
    return namesCoin(context, text) === namesCoin(context, price.text)
  const head = headOf(name)
  const isWhole = name.at(-1)?.text === head
  if (isHolding(lead) && isOf(head, 'containers', 'cash')) {
    return (
      isWhole &&
      isPlain(line, name) &&
      !name.some((word) => isOf(word.text, 'precious')) &&
      isPlural(head) === Boolean(count)
    )
  }
  return (
    isWhole &&
    !count &&
    lead?.text !== '(' &&
    isOf(head, 'cash') &&
    isAllOf(name, 'creatures', 'cash') &&
    head !== 'coin'
  )
}

/** "Chest 300 gp" may be what the chest holds, but "ivory box 300 gp" is the box. */
function mayBeCoins(context: Context, { name, pieces, price, text }: Clause): boolean {
  const phrase = headPhrase(name)
  const head = phrase.at(-1)?.text
  if (!price)
    return isOf(head, 'cash') && !isOf(head, 'containers')
      ? true
      : Boolean(namesCoin(context, phrase.map((word) => word.text).join(' ')))
  const isFine = phrase.slice(0, -1).some((word) => isOf(word.text, 'precious'))
  const holdsCoin = isOf(head, 'containers') && namesCoin(context, text)
  if (holdsCoin || name.some((word) => word.text === 'coins')) return true
  if (isOf(head, 'cash') && name.length === phrase.length && !isFine && head !== 'coin') return true
  if (namesCoin(context, text) && name.length === 1) return true
  if (only(pieces, 'worth').length > 0) return false
  const lead = pieces[pieces.indexOf(price) - 1]
  if (isHolding(lead) || /^(for|in|at)$/.test(lead?.text ?? '')) return true
  const isOfGoods = name.some((word) => word.text === 'of')
  return (
    isOf(head, 'containers') &&
    !(
      isOfGoods ||
      (isFine && isOf(head, 'valuables') && lead?.text !== ':' && name.length === phrase.length)
    )
  )
}

function countObjection({ name, count, price, per, pieces, text }: Clause): Objection | undefined {
  const head = headOf(name)
  const unit = only(pieces, 'each')[0]?.text.replace(/^per (piece$)?|^each$|^ea$|^apiece$/, '')
  if (unit && unit !== head && !singularsOf(head ?? '').includes(unit)) {
    return { field: 'count', question: `The price is per ${unit}, so say how many there are.` }
  }
  if (!count) {
    return per === 'each' && (only(pieces, 'each').length > 0 || isPlural(head))
      ? {
          field: 'count',
          question: `The price is for each, so say how many of “${text}” there are.`,
        }
      : undefined
  }
  const isOne = /^(1|one)$/i.test(count.text)
  const isKnown = isOf(head, 'valuables', 'gear', 'containers', 'magicNouns')
  const agrees =
    isOne ||
    count.kind === 'count' ||
    isPlural(head) ||
    name.length === 1 ||
    only(pieces, 'each').length > 0
  const isSpaced =
    price?.start === count.end + 1 && /^\d{3}(?!\d)/.test(price.text) && count.kind === 'number'
  const isMany =
    count.kind === 'number' &&
    !isKnown &&
    !price &&
    parseFloat(count.text.replaceAll(',', '')) > MOST_UNKNOWN_THINGS
  if (!agrees || isSpaced || isMany)
    return { field: 'count', question: `“${count.text}” may not be a number of things.` }
  if (!price || per || isOne) return undefined
  return {
    field: 'per',
    question: `“${price.text}” could be for each of the ${count.text} or for them all.`,
  }
}

/** A holder's name, or one very like it, may have been meant to hand the thing over. */
function takerObjection(
  { takers }: Context,
  line: string,
  { name, price }: Clause,
): Objection | undefined {
  for (const [at, piece] of name.entries()) {
    const word = line.slice(piece.start, piece.end)
    const isTold =
      /^(to|for|\(|→)$/.test(name[at - 1]?.text ?? '') ||
      (at === 0 && line[piece.start - 1] === '(')
    if (piece.kind !== 'word' || !takers || !(isTold || /^\p{Lu}/u.test(word))) continue
    const [dead] = isTold ? takers.dead(word) : []
    const [meant] = [
      ...takers.called(word, false),
      ...(isTold ? takers.near(word, 'anywhere') : []),
    ]
    if (isHarmless([piece]) && !(isTold && /^\p{Lu}/u.test(word))) continue
    if (dead) return { field: 'taker', question: `${dead.name} is dead, and cannot take it.` }
    if (meant)
      return {
        field: 'taker',
        question: `“${word}” may be who takes it. It could be ${meant.name}.`,
      }
    if (isTold && price && price.start < piece.start && /^\p{Lu}/u.test(word)) {
      return { field: 'taker', question: `Nobody in the party is called “${word}”.` }
    }
  }
  return undefined
}

function judgeItem(context: Context, line: string, clause: Clause): Accepted | Objection {
  const { name, price, remarks, text, pieces } = clause
  const shape = shapeOf(pieces.filter((piece) => !isDetail(clause, piece)))
  const forms = price ? [FORMS.priced, FORMS.priceFirst] : [FORMS.unpriced]
  const afterPrice =
    price && name[0] && name[0].start < price.start
      ? name.filter(({ start }) => start > price.start)
      : []
  const words = name.filter((piece) => !isDetail(clause, piece))
  const { was } = context
  const isRetyped = was?.kind === 'item' && was.name === text && (was.magic || was.price !== null)
  const said = remarks.magic ?? (isRetyped ? was.magic : undefined)
  const byName = magicByName(line, words) ?? context.isMagic?.(text)
  const isName =
    isPlain(line, words) || (byName === false && isHarmless(words) && !beginsWithLink(words))
  const taker = takerObjection(context, line, clause)
  if (taker) return taker
  if (mayBeCoins(context, clause) && said === undefined)
    return { field: 'kind', question: `“${text}” could be coins or an item.` }
  if (
    !forms.some((form) => form.test(shape)) ||
    !isName ||
    !isAllOf(afterPrice, 'ordinary', 'precious') ||
    (remarks.keepsake && price) ||
    price?.text.includes(', ')
  ) {
    return {
      field: 'name',
      question: `“${text || line}” says more than a name, a count and a price.`,
    }
  }
  const count = countObjection(clause)
  if (count) return count
  const magic = said ?? byName
  if (magic !== undefined) return { kind: 'item', magic }
  // With no price, nothing hangs on it yet, and it is asked again when one is given.
  const isTitled =
    words.some((word) => word.text === 'of') &&
    !isHarmless(words) &&
    !isOf(headOf(words), 'valuables')
  if (!price && (remarks.keepsake ?? !isTitled)) return { kind: 'item', magic: false }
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

/** How a find stands to its neighbours can be unclear though each is sure alone. */
function amongOthers(clauses: Clause[], at: number): Objection | undefined {
  const [last, clause] = [clauses[at - 1], clauses[at]]
  if (!clause) return undefined
  if (clauses.length > 1 && clauses.some(({ remarks }) => remarks.fate ?? remarks.takers)) {
    const field = clauses.some(({ remarks }) => remarks.fate) ? 'fate' : 'taker'
    return { field, question: 'The remark could be about one find or about them all.' }
  }
  const { name, price, pieces, joint } = clause
  if (last && !/^([,;.&+]|and|plus)$/.test(joint)) {
    return { field: 'name', question: 'This seems to be more than one find.' }
  }
  if (last?.name[0] && !name[0] && clause.joint !== ';') {
    const mayPrice =
      clause.count ??
      (isPlural(headOf(last.name)) && !last.count ? true : clause.joint === ',' && !last.per)
    if (mayPrice && price)
      return {
        field: 'kind',
        question: `“${price.text}” could be coins, or the price of more ${last.text}.`,
      }
  }
  // "Sword, 50 gp" may be a list, where "ruby, 50 gp" is a price.
  const isAfterComma =
    price && pieces[pieces.indexOf(price) - 1]?.text === ',' && shapeOf(pieces).endsWith('n$')
  const mayList =
    clauses.length > 1 ||
    (!isOf(headOf(name), 'valuables') && !name.some((word) => isOf(word.text, 'precious')))
  return isAfterComma && mayList && clause.remarks.magic === undefined
    ? { field: 'price', question: `“${price.text}” could be its price, or coins found with it.` }
    : undefined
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
