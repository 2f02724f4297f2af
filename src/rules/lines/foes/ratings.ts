import { figure, mixed } from '../../../wording/words.ts'
import { foeXp } from '../../awards/foe-xp.ts'
import { fraction, toExact, type Fraction } from '../../exact.ts'
import type { Ruleset } from '../../ruleset/schema.ts'
import { ask, askAbout, excerpt, toReading } from '../doubt.ts'
import { unquoted } from '../names.ts'
import { digitsValue, isDigits } from '../numbers.ts'
import type { Rating, Reading } from '../readings.ts'
import { takeAmount } from '../sums.ts'
import { Cursor, oneOf, spanning, touching, type Span, type Token } from '../tokens.ts'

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
const MOST_DICE = 1000
const MOST_XP = 1_000_000_000

const isNumber = ({ kind }: Token): boolean => kind === 'number'
const isColon = oneOf(': = . \t')
const isSign = oneOf('+ - to')
const isOfHitDice = oneOf('hd hds hit hitdice hit-dice each')
const isXp = oneOf('xp exp experience')
const mayTrail = oneOf('ac hp dmg damage hd hds cr xp exp experience')

/** A figure between two labels could be either's. The last decides: "AC 5 HP 19", "5 AC 19 HP". */
export function goesWithNextWord(cursor: Cursor, ahead: number): boolean {
  if (!isDigits(cursor.peek(ahead)) || cursor.peek(ahead + 1)?.kind !== 'word') return false
  return !goesWithNextFigure(cursor, ahead + 1)
}

function goesWithNextFigure(cursor: Cursor, ahead: number): boolean {
  const next = cursor.peek(ahead + 1)
  if (next?.text === ':') return true
  return (
    isDigits(next) && !(mayTrail(cursor.peek(ahead + 2)) && goesWithNextWord(cursor, ahead + 1))
  )
}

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
  if (!takeWords(cursor, ...labels)) return undefined
  cursor.take(isColon)
  return take(cursor)
}

/** The label is looked for first, so that "2-5 goblins" is never judged as Hit Dice. */
function takeLabelLast(cursor: Cursor, { labels, take, leads }: Kind): Rating | undefined {
  const from = cursor.at
  while (cursor.at < from + LONGEST_FIGURE && cursor.take(isPartOfFigure));
  const labelAt = cursor.at
  if (labelAt === from || !takeWords(cursor, ...labels)) return undefined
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

/** The attack bonus that some bestiaries put after the Hit Dice, as in "12 (+10)". */
function skipAttackBonus(cursor: Cursor): void {
  const ahead = [0, 1, 2, 3].map((by) => cursor.peek(by)?.text).join('')
  if (/^\(\+\d+\)$/.test(ahead)) cursor.at += 4
}

function takeWords(cursor: Cursor, ...spellings: string[]): boolean {
  const words = spellings
    .map((spelling) => spelling.split(' '))
    .find((spelling) => spelling.every((word, ahead) => cursor.peek(ahead)?.text === word))
  cursor.at += words?.length ?? 0
  return words !== undefined
}

function takeStars(cursor: Cursor): number {
  let stars = 0
  while (cursor.take(({ text }) => text === '*')) stars++
  return stars
}

/** "1 hp" or "1d2 hit points" in place of Hit Dice: a creature too small for one die. */
export function takeFewHitPoints(cursor: Cursor): Rating | undefined {
  return cursor.attempt(() => {
    if (!cursor.take(({ text }) => /^(1|1?d[2-4])$/.test(text))) return undefined
    if (!takeWords(cursor, 'hp', 'hit point', 'hit points')) return undefined
    if (goesWithNextFigure(cursor, -1)) return undefined
    return { by: 'hit-dice', dice: '0', modifier: 0, specials: takeStars(cursor) }
  })
}

export function takeHitDice(cursor: Cursor): Rating | undefined {
  const few = takeFewHitPoints(cursor)
  if (few) return few
  const under = cursor.take(({ text }) => text === '<' && cursor.peek(1)?.text === '1')
  const first = cursor.take(({ kind }) => kind === 'number' || kind === 'dice')
  if (!first) return undefined
  const roll = /^(\d*)d\d+([+-]\d+)?$/.exec(first.text)
  if (first.kind === 'dice' && !roll) return undefined
  const dice = roll ? fraction(roll[1] || 1) : digitsValue(cursor.line, first)
  const early = takeStars(cursor)
  const modifier = roll ? Number(roll[2] ?? 0) : takeModifier(cursor, first, dice)
  refuseOutsize(cursor.line, cursor.since(first), dice, modifier)
  const specials = early + takeStars(cursor)
  skipAttackBonus(cursor)
  return { by: 'hit-dice', dice: under ? '1/2' : toExact(dice), modifier: modifier || 0, specials }
}

/** The "+1" of "4+1". A minus is a range unless it takes off a point or two, as in "1-1". */
function takeModifier(cursor: Cursor, first: Token, dice: Fraction): number {
  const [sign, digits] = [cursor.peek(), cursor.peek(1)]
  if (!sign || !isSign(sign)) return 0
  if (!digits || !isNumber(digits)) {
    if (sign.text !== '+' || !touching(first, sign)) return 0
    cursor.at++
    return 1
  }
  // In "HD 4 - 125 xp" and "HD 4 - 2 attacks" the dash only parts two things.
  const word = goesWithNextWord(cursor, 1) ? cursor.peek(2) : undefined
  if (isXp(word) || (word && !touching(first, sign) && !isOfHitDice(word))) return 0
  cursor.at += 2
  const points = digitsValue(cursor.line, digits)
  if (sign.text === '+') return points.valueOf()
  if (sign.text === '-' && (points.lte(dice) || points.equals(1))) return -points.valueOf()
  const ends = [first, digits].map((end) => excerpt(cursor.line, end))
  const trouble = 'is a range of Hit Dice. Write the number that this foe had.'
  return askAbout(cursor.line, cursor.since(first), trouble, ends)
}

function refuseOutsize(line: string, span: Span, value: Fraction, modifier = 0): void {
  const fits = Number.isInteger(modifier) && Math.abs(modifier) <= MOST_DICE
  if (!fits || value.gt(MOST_DICE) || value.d > 100n) {
    askAbout(line, span, 'is not a rating that a foe can have. Check the number.')
  }
}

export function takeChallenge(cursor: Cursor): Rating | undefined {
  const digits = cursor.take(isNumber)
  if (!digits) return undefined
  const challenge = digitsValue(cursor.line, digits)
  refuseOutsize(cursor.line, digits, challenge)
  return { by: 'challenge', challenge: toExact(challenge) }
}

function takeXp(cursor: Cursor): Rating | undefined {
  const amount = takeAmount(cursor)
  if (!amount) return undefined
  if (amount.value.d !== 1n || amount.value.gt(MOST_XP)) {
    askAbout(cursor.line, amount, 'cannot be XP. Write a whole number, of up to a billion.')
  }
  return { by: 'xp', xp: amount.value.valueOf() }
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
