import { listed } from '../../wording/words.ts'
import { foeXp } from '../awards/foe-xp.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { ask, askAbout, askEachOrAll, excerpt, toReading } from './doubt.ts'
import { askAboutAnother, foeParts, type FoeParts, type Rated } from './foe-parts.ts'
import { statsText, type Stats } from './foe-stats.ts'
import { nameFrom, quoted, unquoted } from './names.ts'
import { countOf } from './numbers.ts'
import { tidyLine } from './paste.ts'
import { ratingText, takeChallenge, takeHitDice, takeRating, takeXp } from './ratings.ts'
import type { Foe, Rating, Reading } from './readings.ts'
import { Cursor, spanning } from './tokens.ts'

export { ratingText }

const HIT_DICE = { label: 'HD', take: takeHitDice, wanted: 'Hit Dice, such as 3+1 HD, or its XP' }
const XP = { label: 'XP', take: takeXp, wanted: 'XP, such as 50 XP' }

/** How each kind of game rates a foe, and so what a bare number means in it. */
const RATED_BY = {
  none: HIT_DICE,
  stated: XP,
  'hit-dice-squared': HIT_DICE,
  'hit-dice-table': HIT_DICE,
  challenge: {
    label: 'CR',
    take: takeChallenge,
    wanted: 'challenge rating, such as CR 1/4, or its XP',
  },
}

/** Reads a line such as "6 goblins 1-1 HD", "3x wolf CR 1/4" or "the lich 5000 xp". */
export function readFoe(rules: Ruleset, written: string): Reading<Foe> {
  return toReading(written, (tidy) => {
    const line = unquoted(tidy)
    const parts = foeParts(line)
    const named = nameFrom(line, { start: 0, end: line.length }, parts.understood)
    const name = named || 'Foe'
    if (!named && parts.ratings.length === 0)
      ask('This line names no foe. Write one, such as "6 goblins".')
    refuseStrays(rules, line, parts)
    const count = parts.counts[0] ? countOf(line, parts.counts[0]) : 1
    return { name, count, rating: ratingOfOne(rules, line, parts, { name, count }) }
  })
}

/** The AC, HP and so on of a line that `readFoe` is sure of. */
export function statsIn(written: string): Stats {
  return foeParts(unquoted(tidyLine(written))).stats
}

function refuseStrays(rules: Ruleset, line: string, { counts, ratings, strays }: FoeParts): void {
  const twice = ratings.find(
    (one, at) => ratings.findIndex(({ rating }) => rating.by === one.rating.by) < at,
  )
  const second = counts[1] ?? twice
  if (second) askAboutAnother(line, second)
  const [stray] = strays
  if (!stray) return
  const written = excerpt(line, stray)
  const digits = stray.value?.toString() ?? written
  const others = [
    ...(counts.length === 0 && /^\d+$/.test(digits) ? [`x${digits}`] : []),
    ...(ratings.length === 0 && !stray.value
      ? [`${written} ${RATED_BY[rules.awards.foes.by].label}`]
      : []),
  ]
  const remedy = others.length > 0 ? `Write ${listed(others, 'or')}.` : 'Leave it out.'
  askAbout(line, stray, `is a number with no clear meaning. ${remedy}`, others)
}

/** XP that the GM states overrules any other rating. */
function ratingOfOne(
  rules: Ruleset,
  line: string,
  parts: FoeParts,
  { name, count }: Omit<Foe, 'rating'>,
): Rating | null {
  const stated = parts.ratings.find(({ rating }) => rating.by === 'xp')
  const others = parts.ratings.filter((one) => one !== stated)
  const usual = others.find(({ rating }) => foeXp(rules, rating) !== null)
  if (stated?.rating.by !== 'xp') {
    // Where Hit Dice rate nothing, "1 hp" is only HP.
    const tiny = parts.tiny && foeXp(rules, parts.tiny.rating) !== null ? parts.tiny : undefined
    const rated = usual ?? others[0] ?? tiny
    return rated ? usable(rules, line, rated) : null
  }
  const { xp } = stated.rating
  if (usual && !parts.inAll && foeXp(rules, usual.rating) === xp) return usual.rating
  if (count === 1 || (parts.each && !parts.inAll)) return stated.rating
  if (parts.each === parts.inAll) askEachOrAll(line, stated, count)
  if (xp % count !== 0) {
    ask(
      `"${excerpt(line, stated)}" does not divide among ${count}. Give the XP of each, or list them as one foe.`,
      [`${quoted(`${count} ${name}`)} ${xp} XP`],
    )
  }
  return { by: 'xp', xp: xp / count }
}

function usable(rules: Ruleset, line: string, { rating, ...span }: Rated): Rating {
  if (foeXp(rules, rating) !== null) return rating
  const { wanted } = RATED_BY[rules.awards.foes.by]
  return askAbout(line, span, `gives no XP in ${rules.shortName}. Write the foe's ${wanted}.`)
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
    return usable(rules, line, { ...span, rating })
  })
}

/** A line that reads back as the same foe. */
export function writeFoe({ name, count, rating }: Foe, stats?: Stats): string {
  const each = rating?.by === 'xp' && count > 1 ? ' each' : ''
  const figures = [rating && `${ratingText(rating)}${each}`, stats && statsText(stats)]
  const rated = figures.map((text) => (text ? `, ${text}` : '')).join('')
  if (!standsAlone(name)) return `${count}x ${quoted(name)}${rated}`
  return `${count > 1 ? `${count} ` : ''}${name}${rated}`
}

/** Whether a name can go without quotation marks: nothing in it reads as a count or a rating. */
function standsAlone(name: string): boolean {
  const reading = toReading(name, (line) => {
    const { understood, strays } = foeParts(line)
    const plain = understood.length + strays.length === 0 && /^\p{L}{2}/u.test(line)
    const joinsCount = foeParts(`2 ${line}`).counts[0]?.end !== 1
    return plain && !joinsCount && nameFrom(line, { start: 0, end: line.length }, []) === name
  })
  return reading.sure && reading.meaning
}
