import { excerpt } from '../doubt.ts'
import { isOf } from '../lexicon.ts'
import { isDigits } from '../numbers.ts'
import { oneOf, type Cursor, type Token } from '../tokens.ts'
import { goesWithNextWord } from './figures.ts'
import { beginsRating } from './ratings.ts'

/** The figures of a stat block that have no bearing on XP, as they were written. */
export interface Stats {
  ac: string
  hp: string
  /** Each with its label, such as "ML 10", or else in quotation marks. */
  others: string[]
}

export const SHORT_LABELS = new Map([
  ...['armor class', 'armour class'].map((label) => [label, 'ac'] as const),
  ...Object.entries({ 'hit points': 'hp', '# at': 'att', '# att': 'att', 'thac 0': 'thac' }),
  ['treasure type', 'tt'],
])

const isFigureLabel = oneOf('ac hp ml morale thac init initiative pb na str dex con int wis cha')
const isListLabel = oneOf('hp att atk attack attacks dmg damage d mv move speed movement')
const isWordedLabel = oneOf('save saves sv al alignment tt')
const isLabel = (token?: Token): boolean =>
  isFigureLabel(token) || isListLabel(token) || isWordedLabel(token)
const mayTrail = oneOf('ac hp dmg damage attacks')
const isJoin = oneOf('+ - / , ( [ x or')
const isUnit = oneOf(`' " ” % . ) ]`)
const isStatWord = oneOf(`ft fly swim climb burrow law lawful chaos chaotic neutral good evil none
  nil natural armor armour weapon by in lair claw claws bite tail sting gore touch breath poison paralysis`)

/** "19 hp". In "goblins 6 AC 13" the label goes with the figure after it. */
function isLabelledAfter(cursor: Cursor): boolean {
  if (!isDigits(cursor.peek()) || !mayTrail(cursor.peek(1))) return false
  return goesWithNextWord(cursor, 0) || (isDigits(cursor.peek(2)) && beginsRating(cursor, 2))
}

/** What follows a label: "5 [14]", "3, 5, 7", "2 × claw (1d3)". An unknown word ends it. */
function takeValue(cursor: Cursor, label: Token): void {
  // No stat has a fraction, so the half in "HP 3 1/2 HD" begins the rating.
  cursor.partFraction()
  const from = cursor.at
  let [end, depth] = [from, 0]
  const fits = (token: Token): boolean => {
    const { kind, text } = token
    if (beginsRating(cursor) || (cursor.at > from && isLabelledAfter(cursor))) return false
    if (isDigits(token)) return cursor.at === from || cursor.peek(-1)?.kind !== 'number'
    if (text === 'x') return isDigits(cursor.peek(-1)) && cursor.peek(1)?.kind === 'word'
    if (text === ',') return depth > 0 || isListLabel(label)
    depth += Number('(['.includes(text)) - Number(')]'.includes(text))
    if (kind !== 'word') return depth >= 0 && (isJoin(token) || isUnit(token))
    if (isFigureLabel(label) && (depth === 0 || label.text === 'hp')) return false
    if (text.length === 1) return cursor.at === from || !isLabel(token)
    return isStatWord(token) || isJoin(token) || isOf(text, 'gear', 'ordinary')
  }
  while (cursor.take(fits)) if (depth === 0 && !isJoin(cursor.peek(-1))) end = cursor.at
  cursor.at = end
}

/** One stat. Until the name is over, a label needs a figure, since "attack dog" is a name. */
export function takeStat(cursor: Cursor, isPastName: boolean): [string, string] | undefined {
  const [first, second] = [cursor.peek(), cursor.peek(1)]
  if (!first || !second) return undefined
  if (isLabelledAfter(cursor)) {
    cursor.at += 2
    return [second.text, excerpt(cursor.line, first)]
  }
  if (!cursor.take(isLabel)) return undefined
  const colon = cursor.take(oneOf(': ='))
  const [from, start] = [cursor.at, cursor.peek()]
  if (!start || !(isPastName || colon || /^[\d+-]/.test(start.text))) return undefined
  // A number appearing that is no roll may well be the count.
  if (first.text === 'na' && start.kind !== 'dice') return undefined
  takeValue(cursor, first)
  return cursor.at > from ? [first.text, excerpt(cursor.line, cursor.since(start))] : undefined
}

/** "AC 15, HP 30, ML 10", which reads back the same. Empty if there are none. */
export function statsText({ ac, hp, others }: Stats): string {
  return [ac && `AC ${ac}`, hp && `HP ${hp}`, ...others].filter(Boolean).join(', ')
}

/** "3, 5, 7" and "3/5/7" give the HP of several foes, and anything else is one entry. */
export function hitPointList(hp: string): string[] {
  return /^\d+(?:, \d+|,\d\d?| ?\/ ?\d+)+$/.test(hp) ? hp.split(/, ?| ?\/ ?/) : [hp]
}
