// The figure of each kind of rating, without its label: "4+1*", "1/4", "500".
import { fraction, toExact, type Fraction } from '../../exact.ts'
import { askAbout, excerpt } from '../doubt.ts'
import { digitsValue, isDigits } from '../numbers.ts'
import type { Rating } from '../readings.ts'
import { takeAmount } from '../sums.ts'
import { oneOf, touching, type Cursor, type Span, type Token } from '../tokens.ts'

const MOST_DICE = 1000
const MOST_XP = 1_000_000_000

const isNumber = ({ kind }: Token): boolean => kind === 'number'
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

/** The attack bonus that some bestiaries put after the Hit Dice, as in "12 (+10)". */
function skipAttackBonus(cursor: Cursor): void {
  const ahead = [0, 1, 2, 3].map((by) => cursor.peek(by)?.text).join('')
  if (/^\(\+\d+\)$/.test(ahead)) cursor.at += 4
}

export function takeStars(cursor: Cursor): number {
  let stars = 0
  while (cursor.take(({ text }) => text === '*')) stars++
  return stars
}

/** "1 hp" or "1d2 hit points" in place of Hit Dice: a creature too small for one die. */
export function takeFewHitPoints(cursor: Cursor): Rating | undefined {
  return cursor.attempt(() => {
    if (!cursor.take(({ text }) => /^(1|1?d[2-4])$/.test(text))) return undefined
    if (!cursor.takePhrase('hp', 'hit point', 'hit points')) return undefined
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

export function takeXp(cursor: Cursor): Rating | undefined {
  const amount = takeAmount(cursor)
  if (!amount) return undefined
  if (amount.value.d !== 1n || amount.value.gt(MOST_XP)) {
    askAbout(cursor.line, amount, 'cannot be XP. Write a whole number, of up to a billion.')
  }
  return { by: 'xp', xp: amount.value.valueOf() }
}
