import { excerpt } from './doubt.ts'
import { goesWithNextWord, isFigure } from './foe-labels.ts'
import { takeRating } from './ratings.ts'
import { oneOf, touching, type Cursor, type Token } from './tokens.ts'
import { isEach } from './vocabulary.ts'

/** The figures of a stat block that have no bearing on XP, as they were written. */
export interface Stats {
  ac: string
  hp: string
  /** Each with its label, such as "ML 10". */
  others: string[]
}

const isLabel = oneOf('ac hp ml morale mv move thac att atk dmg damage save sv init')
const mayFollow = oneOf('ac hp dmg damage')
const isSign = oneOf('+ -')
const isJoin = oneOf("[ ] ' / + , -")

/** "19 hp". In "goblins 6 AC 13" the label goes with the figure after it. */
function isLabelledAfter(cursor: Cursor): boolean {
  if (!isFigure(cursor.peek()) || !mayFollow(cursor.peek(1))) return false
  return goesWithNextWord(cursor, 0) || (isFigure(cursor.peek(2)) && beginsRating(cursor, 2))
}

export function beginsRating(cursor: Cursor, ahead = 0): boolean {
  const from = cursor.at
  cursor.at += ahead
  const found = takeRating(cursor)
  cursor.at = from
  return found !== undefined
}

/** The 2 of "HP 10 2" or of "HP 30, 2 guards", which is left to be asked about. */
function standsApart(cursor: Cursor): boolean {
  const [before, figure, after] = [-1, 0, 1].map((ahead) => cursor.peek(ahead))
  if (figure?.kind !== 'number') return false
  // The 0 of "THAC0" is part of its label.
  if (before?.kind === 'number') return !touching(cursor.peek(-2), before) || before.text !== '0'
  const isNamed = after?.kind === 'word' && !isLabel(after) && !isEach(after)
  return before?.text === ',' && isNamed && !beginsRating(cursor, 1)
}

/** The same stat put another way: "(14)", "(7d10 + 21)" or "(40')". */
function takeBracketed(cursor: Cursor): Token | undefined {
  if (!cursor.take(({ text }) => text === '(') || !cursor.take(isFigure)) return undefined
  cursor.attempt(() => cursor.take(isSign) && cursor.take(isFigure))
  cursor.take(({ text }) => text === "'")
  return cursor.take(({ text }) => text === ')')
}

/** All that follows a label: "5 [14]", "-1", "3, 5, 7" or "7 (2d6)". */
function takeFigures(cursor: Cursor): string | undefined {
  const sign = cursor.take(isSign)
  // No stat has a fraction, so the half in "HP 3 1/2 HD" begins the rating.
  cursor.partFraction()
  const first = cursor.take(isFigure)
  if (!first) return undefined
  // A further figure is the stat's, unless it begins a rating or another stat.
  while (!beginsRating(cursor) && !isLabelledAfter(cursor) && !standsApart(cursor)) {
    if (cursor.attempt(() => takeBracketed(cursor))) continue
    if (!cursor.take((token) => isFigure(token) || isJoin(token))) break
  }
  const written = (): string => excerpt(cursor.line, cursor.since(sign ?? first))
  while (/[-–—−+,/[]$|^[^[]*\]$/.test(written())) cursor.at--
  return written()
}

/** Takes one stat, such as "AC 6 [13]" or "19 hp", and notes it. */
export function takeStat(cursor: Cursor, stats: Stats): true | undefined {
  const note = (first: Token, label: string, figures: string): true => {
    if ((label === 'ac' || label === 'hp') && !stats[label]) stats[label] = figures
    else stats.others.push(excerpt(cursor.line, cursor.since(first)))
    return true
  }
  const [first, second] = [cursor.peek(), cursor.peek(1)]
  if (!first || !second) return undefined
  if (isLabelledAfter(cursor)) {
    cursor.at += 2
    return note(first, second.text, excerpt(cursor.line, first))
  }
  if (!cursor.take(isLabel)) return undefined
  cursor.take(({ text }) => text === ':')
  const figures = takeFigures(cursor)
  return figures === undefined ? undefined : note(first, first.text, figures)
}

/** "AC 15, HP 30, ML 10", which reads back the same. Empty if there are none. */
export function statsText({ ac, hp, others }: Stats): string {
  return [ac && `AC ${ac}`, hp && `HP ${hp}`, ...others].filter(Boolean).join(', ')
}
