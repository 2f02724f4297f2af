// Why a clause that has a sure form is still asked about.
import { singularsOf } from '../../../wording/plurals.ts'
import { isOf, isPlural } from '../lexicon.ts'
import type { Clause } from './clauses.ts'
import type { Context } from './context.ts'
import type { FindFields } from './fields.ts'
import { headOf, isHarmless } from './names.ts'
import { only, shapeOf } from './pieces.ts'

/** Whole sums of coin are counted in hundreds, and things seldom are. */
const MOST_UNKNOWN_THINGS = 30

export interface Objection {
  field: keyof FindFields
  question: string
  /** Other values that the field may well have. */
  others?: string[]
}

export function countObjection({
  name,
  count,
  price,
  per,
  pieces,
  text,
}: Clause): Objection | undefined {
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
export function takerObjection(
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
        question:
          word === meant.name
            ? `${word} may be who takes it.`
            : `“${word}” may be who takes it. It could be ${meant.name}.`,
      }
    if (isTold && price && price.start < piece.start && /^\p{Lu}/u.test(word)) {
      return { field: 'taker', question: `Nobody in the party is called “${word}”.` }
    }
  }
  return undefined
}

/** How a find stands to its neighbours can be unclear though each is sure alone. */
export function amongOthers(clauses: Clause[], at: number): Objection | undefined {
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
  const isBare = ({ price, count, pieces, name }: Clause): boolean =>
    !price && !count && pieces[0] === name[0]
  if (
    last &&
    isBare(last) &&
    isBare(clause) &&
    joint !== ',' &&
    joint !== ';' &&
    clauses.length === 2
  ) {
    return {
      field: 'name',
      question: `“${last.text} and ${clause.text}” could be one thing or two.`,
    }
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
  if (last?.name[0] && !last.price && price && pieces[0] === price && /^[,+]$/.test(joint)) {
    return { field: 'price', question: `“${price.text}” could be the price of ${last.text}.` }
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
