// Cuts a foe line into the parts that the grammar knows, and the words that are left over.
import { fraction } from '../../exact.ts'
import { excerpt, toReading } from '../doubt.ts'
import { countOf, isArticle, takeFigure, takeMarkedCount } from '../numbers.ts'
import type { Rating } from '../readings.ts'
import { Cursor, oneOf, touching, type Span, type Token } from '../tokens.ts'
import { takeFewHitPoints } from './figures.ts'
import { OUTCOMES, type Outcome } from './outcomes.ts'
import { takeRating } from './ratings.ts'
import { SHORT_LABELS, takeStat, type Stats } from './stats.ts'

export interface Parts {
  /** `text` is its digits or its dice. One that is `marked`, as "x3" is, suits any name. */
  count?: Span & { value: number; text: string; marked: boolean }
  ratings: { rating: Rating; text: string }[]
  /** What "1 hp" says, which counts only if nothing else rates the foe. */
  tiny?: Rating
  /** The line says "unrated", so no monster's rating is taken for it. */
  unrated?: true
  per?: 'each' | 'all'
  stats: Stats
  outcome?: Outcome
  /** Each run of words that is none of the above. A sure line has one, which is the name. */
  rest: string[]
  /** Where the ratings and stats after the name begin. */
  figuresAt?: number
  /** A count or a rating that cannot be. */
  fault?: { field: 'count' | 'rating'; text: string; question: string }
}

type Kind = 'count' | 'rating' | 'stat' | 'other stat' | 'word'

const isSeparator = oneOf(', ; : . | \t ( ) [ ] - = @ · /')
const isEach = oneOf('each ea apiece')
const PHRASES = new Map([
  ...SHORT_LABELS,
  ...[...OUTCOMES.keys(), 'in all', 'in total', 'a pair'].map((words) => [words, words] as const),
])

/** "6 goblins", "a pair of ogres", "goblins (6)", "goblin x6". */
function takeCount(cursor: Cursor, parts: Parts, first: Token, last?: Kind): Parts['count'] {
  const [before, after] = [cursor.peek(-1)?.text, cursor.peek(1)]
  const [leads, isLate] = [cursor.at === 0, parts.figuresAt !== undefined]
  // Among the stats, "2 × claw" counts attacks.
  if (isLate && (last !== 'rating' || after?.text === 'x')) return undefined
  const around = isLate ? '' : `${before}${after?.text}`
  // The 7 of "7-headed" and the 3 of "3rd" count nothing.
  const isBare = around === '()' || around === '\t\t' || (leads && !touching(first, after))
  const marked = takeMarkedCount(cursor)
  const two = leads && !marked && cursor.take(({ text }) => /^(both|(a )?pair)$/.test(text))
  const figure = marked ?? (two ? { ...two, value: fraction(2) } : isBare && takeFigure(cursor))
  if (!figure) return undefined
  if (/(pair|brace|trio|score)$/i.test(excerpt(cursor.line, figure))) cursor.take(oneOf('of'))
  const value = countOf(cursor.line, figure)
  const text = [first, marked && cursor.peek(-1)].find((one) => one?.kind === 'dice')?.text
  return { ...figure, value, text: text ?? `${value}`, marked: !!marked || around === '\t\t' }
}

function takePart(cursor: Cursor, parts: Parts, first: Token, last?: Kind): Kind | undefined {
  const written = (): string => excerpt(cursor.line, cursor.since(first))
  const isPastName = (parts.rest.length > 0 && Boolean(last)) || isSeparator(cursor.peek(-1))
  const rating = cursor.attempt(() => (cursor.take(oneOf('worth')), takeRating(cursor)))
  if (rating) return (parts.ratings.push({ rating, text: written() }), 'rating')
  const from = cursor.at
  parts.tiny ??= takeFewHitPoints(cursor)
  cursor.at = from
  const [label, value = ''] = cursor.attempt(() => takeStat(cursor, isPastName)) ?? []
  if (label) {
    const isOwn = (label === 'ac' || label === 'hp') && !parts.stats[label]
    if (isOwn) parts.stats[label] = value
    else parts.stats.others.push(written())
    // In "hp 4 each, XP 40" only the HP is said to be for each.
    cursor.take(isEach)
    return isOwn ? 'stat' : 'other stat'
  }
  const count = parts.count
    ? undefined
    : cursor.attempt(() => takeCount(cursor, parts, first, last))
  if (count) return ((parts.count = count), 'count')
  cursor.at++
  if (isArticle(first) && from === 0 && cursor.peek()) return 'word'
  if (!isPastName) return undefined
  if (first.kind === 'quoted' && parts.rest.length > 0)
    return (parts.stats.others.push(written()), 'stat')
  if (first.text === 'unrated') return ((parts.unrated = true), 'word')
  const isAll = /^(total|altogether|in all|in total)$/.test(first.text)
  if (last && !parts.per && (isAll || isEach(first)))
    return ((parts.per = isAll ? 'all' : 'each'), 'word')
  if (!OUTCOMES.has(first.text) || !cursor.tokens.slice(cursor.at).every(isSeparator))
    return undefined
  parts.outcome = OUTCOMES.get(first.text)
  return 'word'
}

export function partsOf(line: string): Parts {
  const cursor = new Cursor(line)
  cursor.shorten(PHRASES)
  const parts: Parts = { ratings: [], stats: { ac: '', hp: '', others: [] }, rest: [] }
  /** The part just taken, or else where the words since then began. */
  let last: { kind?: Kind; start: number } | undefined
  for (let next = cursor.peek(); next; next = cursor.peek()) {
    const [first, from, before] = [next, cursor.at, cursor.peek(-1)]
    const taken = toReading('', () => takePart(cursor, parts, first, last?.kind), 0)
    if (!taken.sure) {
      cursor.at = Math.max(cursor.at, from + 1)
      cursor.take(oneOf('hd cr xp'))
      const text = excerpt(line, cursor.since(first))
      const field = /hd|cr|xp|hit|chall/i.test(text) ? 'rating' : 'count'
      parts.fault ??= { field, text, question: taken.question }
    }
    const kind = taken.sure ? taken.meaning : 'word'
    if (kind) {
      if (kind !== 'count' && kind !== 'word' && parts.rest.length > 0)
        parts.figuresAt ??= first.start
      last = { kind, start: first.start }
      continue
    }
    const isMinus = first.text === '-' && !touching(before, first) && touching(first, cursor.peek())
    const run = last && !last.kind ? parts.rest.at(-1) : undefined
    const closes = first.text === ')' && /\([^)]*$/.test(run ?? '')
    if (isSeparator(first) && !isMinus && !closes) continue
    // Words that run on from a stat are kept with it.
    const runsOn = last?.kind === 'other stat' && !/^[,;|\t]$/.test(before?.text ?? '')
    if (runsOn) parts.stats.others.pop()
    if (run) parts.rest.pop()
    last = { start: last && (run || runsOn) ? last.start : first.start }
    parts.rest.push(line.slice(last.start, first.end))
  }
  return parts
}
