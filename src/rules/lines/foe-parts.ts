import { mixed } from '../../wording/words.ts'
import { fraction } from '../exact.ts'
import { askAbout, askWhich, excerpt } from './doubt.ts'
import { isFigure, SHORT_LABELS } from './foe-labels.ts'
import {
  beginsFigures,
  beginsRating,
  followsAttack,
  takeStat,
  type Stage,
  type Stats,
} from './foe-stats.ts'
import {
  digitsValue,
  isArticle,
  isLabel,
  isTimes,
  takeFigure,
  takeMarkedCount,
  type Figure,
} from './numbers.ts'
import { takeFewHitPoints, takeRating } from './ratings.ts'
import type { Rating } from './readings.ts'
import { Cursor, oneOf, spanning, touching, type Span, type Token } from './tokens.ts'
import {
  isAnd,
  isEach,
  isMeasure,
  isPlural,
  isPointer,
  isRoughly,
  isVague,
  isWorth,
} from './vocabulary.ts'

export interface Rated extends Span {
  rating: Rating
}

/** All that a foe line says, before it is checked for sense. */
export interface FoeParts {
  counts: Figure[]
  ratings: Rated[]
  /** What "1 hp" says, which counts only if nothing else rates the foe. */
  tiny?: Rated
  stats: Stats
  stage: Stage
  each: boolean
  inAll: boolean
  /** Numbers that are neither a count, a rating nor part of the name. */
  strays: (Span & Partial<Figure>)[]
  /** What is not the name. */
  understood: Span[]
}

/** A rule takes tokens and notes what they say. It is true if they are no part of the name. */
type Rule = (cursor: Cursor, parts: FoeParts, first: Token) => true | 'name' | undefined

const isSign = oneOf('+ -')
const isNarration = oneOf('we killed slew fought defeated')
const leadsToGear = oneOf('with in wielding carrying wearing ( ,')
const isTotal = oneOf('total altogether')

function amongStats(parts: FoeParts): true {
  if (parts.stage === 'named') parts.stage = 'among stats'
  return true
}

const rating: Rule = (cursor, parts, first) => {
  const dashed =
    first.text === '-' && touching(first, cursor.peek(1)) && !touching(cursor.peek(-1), first)
  if (dashed) cursor.at++
  else cursor.take(isWorth)
  const found = takeRating(cursor)
  if (!found) return undefined
  const span = cursor.since(first)
  const written = excerpt(cursor.line, span)
  if (dashed)
    askAbout(cursor.line, span, 'is less than nothing. Leave out the minus.', [written.slice(1)])
  if (found.by === 'xp' && parts.counts.length === 0 && /^\d+ [1-9]\d\d\b/.test(written)) {
    const others = [written.replace(' ', ','), `x${written.replace(' ', ', ')} each`]
    askAbout(
      cursor.line,
      span,
      `could be one figure, or a count and XP. Write ${others.join(' or ')}.`,
      others,
    )
  }
  refuseCountedFraction(cursor.line, first, parts)
  parts.ratings.push({ ...span, rating: found })
  return amongStats(parts)
}

/** "6 1/2 HD kobolds" are likely to be six. Only "1 1/2" is a rating that bestiaries give. */
function refuseCountedFraction(line: string, token: Token, { counts }: FoeParts): void {
  const [whole, part] = token.kind === 'number' ? token.text.split(' ') : []
  const together = part && mixed(digitsValue(line, token))
  if (!together || together === '1½' || together.includes(' ')) return
  const apart = `${whole}${counts.length === 0 ? 'x' : ','} ${part}`
  askWhich(line, token, 'could be one figure or two', [apart, together])
}

const fewHitPoints: Rule = (cursor, parts, first) => {
  const found = takeFewHitPoints(cursor)
  if (!found) return undefined
  parts.tiny = { ...cursor.since(first), rating: found }
  parts.stats.hp ||= first.text
  return amongStats(parts)
}

const stat: Rule = (cursor, parts) =>
  takeStat(cursor, parts.stats, parts.stage) && amongStats(parts)

const markedCount: Rule = (cursor, parts) => {
  const before = cursor.peek(-1)
  const followsName = before?.kind === 'word' && before.end !== parts.understood.at(-1)?.end
  const follows = followsName || followsAttack(cursor, parts.stats)
  const count = takeMarkedCount(cursor)
  if (!count) return undefined
  const leads = cursor.peek()?.kind === 'word' && !beginsFigures(cursor)
  if (parts.stage === 'among stats' && (follows || leads)) {
    const trouble =
      'may count attacks. Put the number of foes first, and attacks as in "Att 2 × claw".'
    askAbout(cursor.line, count, trouble)
  }
  parts.counts.push(count)
  return true
}

/** The "killed" of "killed six goblins", after which the count still leads. */
function dropNarration(cursor: Cursor): Span[] {
  while (cursor.take((token) => isNarration(token) || isRoughly(token)));
  const words = cursor.at
  const isCounted = words > 0 && takeFigure(cursor)
  cursor.at = 0
  return isCounted ? cursor.tokens.splice(0, words) : []
}

/** "some orcs" and "orcs (2d4)" are more than one, but do not say how many. */
const uncounted: Rule = (cursor, { counts, stage }, first) => {
  if (counts.length > 0 || stage === 'among stats') return undefined
  if (stage === 'nameless' && isVague(first) && cursor.peek(1)?.kind === 'word')
    askAbout(cursor.line, first, 'does not say how many. Write the number.')
  const before = cursor.peek(cursor.peek(-1)?.text === '(' ? -2 : -1)
  if (first.kind === 'dice' && (!before || isTimes(before) || isPlural(before)))
    askAbout(cursor.line, first, 'is a roll. Write how many there were.')
  return undefined
}

/** "6 goblins and a wolf" and "6 goblins + chief", unlike "6 orcs with swords and shields". */
const company: Rule = (cursor, { counts }, first) => {
  const [before, next] = [cursor.peek(-1), cursor.peek(1)]
  const joins =
    isAnd(first) &&
    next?.kind === 'word' &&
    !cursor.tokens.slice(0, cursor.at - 1).some(leadsToGear)
  const isLed = first.text === 'led' && next?.text === 'by'
  if (isLed || (joins && (isPointer(next) || (counts.length > 0 && isPlural(before)))))
    askAboutAnother(cursor.line, spanning(first, cursor.peek(isLed || isPointer(next) ? 2 : 1)))
  return undefined
}

/** The 3 of "level 3 fighter", and the 7 of "7-headed hydra". */
const numberInName: Rule = (cursor, _, first) => {
  if (cursor.take(isLabel)) {
    return !beginsRating(cursor) && cursor.take(isFigure) ? 'name' : undefined
  }
  if (!takeFigure(cursor)) return undefined
  const hyphen = cursor.take((mark) => mark.text === '-' && touching(first, mark))
  const next = cursor.peek()
  return isMeasure(next) || (hyphen && next?.kind === 'word') ? 'name' : undefined
}

const number: Rule = (cursor, parts, first) => {
  const { line } = cursor
  const [leads, before] = [cursor.at === 0, cursor.peek(-1)]
  const figure = takeFigure(cursor)
  if (!figure) return undefined
  const [next, upper] = [cursor.peek(), cursor.peek(1)]
  if (leads && /^(-|to|or)$/.test(next?.text ?? '') && upper?.kind === 'number') {
    askAbout(line, spanning(first, upper), 'is a range. Write how many there were.', [
      first.text,
      upper.text,
    ])
  }
  const listed = (isAnd(before) || /^[,;:]$/.test(before?.text ?? '')) && next?.kind === 'word'
  if (listed && before?.text !== ':') askAboutAnother(line, figure)
  const apart =
    (before?.text === '(' && next?.text === ')') || (before?.text === '\t' && next?.text === '\t')
  if (leads || listed || (apart && parts.ratings.length + parts.counts.length === 0)) {
    parts.counts.push(figure)
    return true
  }
  if (first.kind !== 'number') {
    // "pack of six wolves" may be six, but "Jack Two Fingers" is not two.
    const counts =
      figure.value.gt(1) && next?.kind === 'word' && /^\p{Ll}/u.test(excerpt(line, figure))
    if (counts) parts.strays.push(figure)
    return 'name'
  }
  // Hit Dice with no label, such as "4+1*", are asked about whole.
  cursor.attempt(() => cursor.take(isSign) && cursor.take(isFigure))
  while (cursor.take(({ text }) => text === '*'));
  parts.strays.push(cursor.since(first))
  return 'name'
}

export function askAboutAnother(line: string, span: Span): never {
  askAbout(line, span, 'seems to belong to another foe. Put each kind on its own line.')
}

const article: Rule = (cursor, parts, first) => {
  if (cursor.at > 0) return undefined
  const taken = cursor.take(isArticle)
  if (cursor.peek()?.text !== 'pair' || cursor.peek(1)?.text !== 'of') return taken && true
  cursor.at += 2
  parts.counts.push({ ...cursor.since(first), value: fraction(2) })
  return true
}

const eachOrAll: Rule = (cursor, parts) => {
  if (cursor.take((token) => isEach(token) || token.text === '@')) return (parts.each = true)
  const lead = cursor.take(({ text }) => text === 'in' || text === 'for')
  const all = cursor.take((token) => isTotal(token) || (lead !== undefined && token.text === 'all'))
  return all && (parts.inAll = true)
}

const RULES = [
  rating,
  fewHitPoints,
  stat,
  markedCount,
  uncounted,
  company,
  numberInName,
  number,
  article,
  eachOrAll,
]

export function foeParts(line: string): FoeParts {
  const cursor = new Cursor(line)
  cursor.shorten(SHORT_LABELS)
  const parts: FoeParts = {
    counts: [],
    ratings: [],
    stats: { ac: '', hp: '', others: [] },
    stage: 'nameless',
    each: false,
    inAll: false,
    strays: [],
    understood: dropNarration(cursor),
  }
  for (let next = cursor.peek(); next; next = cursor.peek()) {
    const first = next
    let taken: ReturnType<Rule>
    for (const rule of RULES) taken ??= cursor.attempt(() => rule(cursor, parts, first))
    if (taken === true) parts.understood.push(cursor.since(first))
    if (!taken) cursor.at++
    if (parts.stage === 'nameless' && taken !== true && first.kind !== 'mark') parts.stage = 'named'
  }
  return parts
}
