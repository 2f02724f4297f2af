import { excerpt } from './doubt.ts'
import { goesWithNextWord, isFigure } from './foe-labels.ts'
import { isTimes } from './numbers.ts'
import { takeRating } from './ratings.ts'
import { oneOf, tokenize, touching, type Cursor, type Token } from './tokens.ts'
import { isClosing, isEach, isOpening } from './vocabulary.ts'

/** The figures of a stat block that have no bearing on XP, as they were written. */
export interface Stats {
  ac: string
  hp: string
  /** Each with its label, such as "ML 10". */
  others: string[]
}

const isLabel = oneOf('ac hp ml morale mv move thac att atk dmg damage save sv init')
/** These could be part of a name, as in "attack dog", so they are labels only among other stats. */
const isLesserLabel = oneOf(`attack attacks multiattack d speed movement saves al alignment na
  appearing tt special initiative pb str dex con int wis cha`)
const isAttack = oneOf('att atk attack attacks multiattack dmg damage d')
const isPlainFigure = oneOf('ac hp ml morale thac init initiative')
const isColon = oneOf(': =')
const isStop = oneOf(', ; | \t ) ] and &')
const mayFollow = oneOf('ac hp dmg damage attacks')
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
function takeFigures(cursor: Cursor): true | undefined {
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
  return true
}

/** Whether a rating, another stat or the "x6" of a count comes next. */
export function beginsFigures(cursor: Cursor): boolean {
  const [first, second] = [cursor.peek(), cursor.peek(1)]
  if (isLabel(first) || isLesserLabel(first) || beginsRating(cursor)) return true
  return isTimes(first) ? second?.kind === 'number' : isLabelledAfter(cursor) && !isAttack(second)
}

/** A remark on a stat: "(leather armor, shield)", "(9 with king)". */
function takeAside(cursor: Cursor): Token | undefined {
  return cursor.attempt(() => {
    if (!cursor.take(isOpening) || beginsFigures(cursor)) return undefined
    const isHp = ({ text }: Token): boolean => text === 'hp' && cursor.peek(-1)?.kind !== 'dice'
    while (cursor.take((token) => !isClosing(token) && !isHp(token) && !beginsRating(cursor)));
    return cursor.take(isClosing)
  })
}

/** A stat that is told in words, up to the next: "2 × claw (1d3), 1 × bite", "D12 W13", "Chaotic". */
function takeWording(cursor: Cursor, label: Token): void {
  const goesOn = (token: Token): boolean => {
    const [before, after] = [cursor.peek(-1), cursor.peek(1)]
    if (token.text === ',') return isAttack(label) && isFigure(after) && isTimes(cursor.peek(2))
    if (isStop(token) || isOpening(token) || standsApart(cursor)) return false
    if (isTimes(token) && isAttack(label)) return !isClosing(before)
    return touching(before, token) || !beginsFigures(cursor)
  }
  while (takeAside(cursor) ?? cursor.take(goesOn));
}

/** Whether the last stat taken was an attack, and ends just here. */
export function followsAttack({ line, tokens, at }: Cursor, { others }: Stats): boolean {
  const last = others.at(-1) ?? ''
  return (
    isAttack(tokenize(last.replace('#', ''))[0]) &&
    line.slice(0, tokens[at - 1]?.end).endsWith(last)
  )
}

/** How far a line has come. Words that follow a stat are the foe's name, unless it has one. */
export type Stage = 'nameless' | 'named' | 'among stats'

/** Takes one stat, such as "AC 6 [13]" or "19 hp", and notes it. */
export function takeStat(cursor: Cursor, stats: Stats, stage: Stage): true | undefined {
  const note = (first: Token, label: string, figures: string): true => {
    if ((label === 'ac' || label === 'hp') && !stats[label]) stats[label] = figures
    else stats.others.push(excerpt(cursor.line, cursor.since(first)))
    // In "hp 4 each, XP 40" only the HP is said to be for each.
    cursor.take(isEach)
    return true
  }
  const [first, second] = [cursor.peek(), cursor.peek(1)]
  if (!first || !second) return undefined
  if (isLabelledAfter(cursor)) {
    cursor.at += 2
    return note(first, second.text, excerpt(cursor.line, first))
  }
  const isSure = stage === 'among stats'
  if (!cursor.take((token) => isLabel(token) || (isSure && isLesserLabel(token)))) return undefined
  cursor.take(isColon)
  const [from, start] = [cursor.at, cursor.peek()]
  const isFigured = cursor.attempt(() => takeFigures(cursor))
  if (isPlainFigure(first)) {
    // "hp 12 (leader)" says which foe it is.
    if (isFigured && first.text !== 'hp' && stage !== 'nameless') takeAside(cursor)
  } else if (isSure || (stage === 'named' && (isFigured || isColon(second))))
    takeWording(cursor, first)
  if (!start || cursor.at === from) return undefined
  return note(first, first.text, excerpt(cursor.line, cursor.since(start)))
}

/** "AC 15, HP 30, ML 10", which reads back the same. Empty if there are none. */
export function statsText({ ac, hp, others }: Stats): string {
  return [ac && `AC ${ac}`, hp && `HP ${hp}`, ...others].filter(Boolean).join(', ')
}
