// A rating with its label, on a line or alone in a cell.
import { figure, mixed } from '../../../wording/words.ts'
import { foeXp } from '../../awards/foe-xp.ts'
import type { Ruleset } from '../../ruleset/schema.ts'
import { ask, askAbout, excerpt, toReading } from '../doubt.ts'
import { unquoted } from '../names.ts'
import type { Rating, Reading } from '../readings.ts'
import { Cursor, oneOf, spanning, type Token } from '../tokens.ts'
import { takeChallenge, takeHitDice, takeStars, takeXp } from './figures.ts'

interface Kind {
  labels: string[]
  take: (cursor: Cursor) => Rating | undefined
  /** Its label is nearly always first, so "2 CR 3 owlbears" is two of them. */
  leads?: boolean
}

const KINDS: Kind[] = [
  { labels: ['hd', 'hds', 'hit dice', 'hit die', 'hitdice', 'hit-dice'], take: takeHitDice },
  { labels: ['cr', 'challenge rating', 'challenge'], take: takeChallenge, leads: true },
  { labels: ['xp', 'exp', 'experience points', 'experience'], take: takeXp },
]

const LONGEST_FIGURE = 24

const isColon = oneOf(': = . \t')

/** "4+1* HD", "CR ¼", "5,000 XP". */
export function ratingText(rating: Rating): string {
  if (rating.by === 'xp') return `${figure(rating.xp)} XP`
  if (rating.by === 'challenge') return `CR ${mixed(rating.challenge)}`
  const modifier = rating.modifier > 0 ? `+${rating.modifier}` : rating.modifier || ''
  return `${mixed(rating.dice)}${modifier}${'*'.repeat(rating.specials)} HD`
}

/** A rating with its label on either side: "4+1* HD", "HD: 2", "CR 1/4", "500 xp". */
export function takeRating(cursor: Cursor): Rating | undefined {
  for (const kind of KINDS) {
    const rating =
      cursor.attempt(() => takeLabelFirst(cursor, kind)) ??
      cursor.attempt(() => takeLabelLast(cursor, kind))
    if (rating) return rating
  }
  return undefined
}

export function beginsRating(cursor: Cursor, ahead = 0): boolean {
  const from = cursor.at
  cursor.at += ahead
  const found = takeRating(cursor)
  cursor.at = from
  return found !== undefined
}

function takeLabelFirst(cursor: Cursor, { labels, take }: Kind): Rating | undefined {
  if (!cursor.takePhrase(...labels)) return undefined
  cursor.take(isColon)
  return take(cursor)
}

/** The label is looked for first, so that "2-5 goblins" is never judged as Hit Dice. */
function takeLabelLast(cursor: Cursor, { labels, take, leads }: Kind): Rating | undefined {
  const from = cursor.at
  while (cursor.at < from + LONGEST_FIGURE && cursor.take(isPartOfFigure));
  const labelAt = cursor.at
  if (labelAt === from || !cursor.takePhrase(...labels)) return undefined
  // In "goblins 6 HD 1" the label goes with the number after it.
  if (cursor.peek()?.kind === 'number' && (leads || cursor.peek(1)?.kind !== 'word'))
    return undefined
  const end = cursor.at
  cursor.at = from
  const rating = take(cursor)
  if (cursor.at !== labelAt) return undefined
  cursor.at = end
  if (rating?.by === 'hit-dice') rating.specials += takeStars(cursor)
  return rating
}

function isPartOfFigure(token: Token): boolean {
  return token.kind === 'number' || token.kind === 'dice' || /^([+*<k()-]|to)$/.test(token.text)
}

const HIT_DICE = { take: takeHitDice, wanted: 'Hit Dice, such as 3+1 HD, or its XP' }
const XP = { take: takeXp, wanted: 'XP, such as 50 XP' }

/** How each kind of game rates a foe, and so what a bare number means in it. */
const RATED_BY = {
  none: HIT_DICE,
  stated: XP,
  'hit-dice-squared': HIT_DICE,
  'hit-dice-table': HIT_DICE,
  challenge: {
    take: takeChallenge,
    wanted: 'challenge rating, such as CR 1/4, or its XP',
  },
}

export function unusable(rules: Ruleset, written: string): string {
  const { wanted } = RATED_BY[rules.awards.foes.by]
  return `"${written}" gives no XP in ${rules.shortName}. Write the foe's ${wanted}.`
}

/** Reads a cell that holds only a rating. Without a label, it is the kind that the game uses. */
export function readRating(rules: Ruleset, text: string): Reading<Rating> {
  return toReading(text, (tidy) => {
    const line = unquoted(tidy)
    const { take, wanted } = RATED_BY[rules.awards.foes.by]
    const cursor = new Cursor(line)
    const first = cursor.peek() ?? ask(`There is no rating here. Write the foe's ${wanted}.`)
    const rating = takeRating(cursor) ?? take(cursor)
    // Bestiaries add a note in brackets, sometimes before the asterisks: "1/2 (1d4 hit points) *".
    const stars = /^ *(?:\([^()]*\))? *(\**)$/.exec(
      line.slice(cursor.peek()?.start ?? line.length),
    )?.[1]
    const span = spanning(first, cursor.tokens.at(-1))
    if (!rating || stars === undefined)
      askAbout(line, span, `is not a rating. Write the foe's ${wanted}.`)
    if (rating.by === 'hit-dice') rating.specials += stars.length
    return foeXp(rules, rating) === null ? ask(unusable(rules, excerpt(line, span))) : rating
  })
}
