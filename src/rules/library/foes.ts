// Which monster a foe is, and so how a line that gives no rating is rated.
import { isNamesake, wordsOf } from '../../wording/names.ts'
import { listed } from '../../wording/words.ts'
import { writeFoe, type TypedFoe } from '../lines/foes/fields.ts'
import { ratingText, readRating } from '../lines/foes/ratings.ts'
import { readFoe, statsIn, type FoeReading } from '../lines/foes/read.ts'
import { statsText } from '../lines/foes/stats.ts'
import type { Knows } from '../lines/foes/sure.ts'
import type { Foe, Rating } from '../lines/readings.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Library, Listed } from './catalogue.ts'

export type ListedMonster = Listed<'monsters'>

const MOST_OFFERED = 5

export const isSameRating = (a: Rating | null, b: Rating | null): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

export function ratingOf(rules: Ruleset, monster: { rating: string }): Rating | null {
  const reading = readRating(rules, monster.rating)
  return reading.sure ? reading.meaning : null
}

/** "Hydra" for "Hydra (7 HD)", which is one strength of a monster that has several. */
export function bareName({ name, rating }: ListedMonster): string {
  return rating && name.endsWith(` (${rating})`) ? name.slice(0, -rating.length - 3) : name
}

export const knowsIn =
  (library: Library): Knows =>
  (name) =>
    library('monsters').answering(name).length > 0

/**
 * The monsters that a name may mean, those that answer to it first. A monster's own name means no
 * other. Any other name also fits those that it ends, as "bear" does "Cave Bear".
 */
function monstersFitting(library: Library, name: string): ListedMonster[] {
  const monsters = library('monsters')
  const answering = monsters.answering(name)
  const length = wordsOf(name).length
  if (length === 0 || answering.some((one) => isNamesake(one.name, name))) return answering
  const ending = (words: string): ListedMonster[] =>
    monsters.like(words).filter((one) => {
      const end = wordsOf(bareName(one)).slice(-wordsOf(words).length)
      return isNamesake(end.join(' '), words)
    })
  const strengths = answering.filter((one) => bareName(one) !== one.name).map(bareName)
  const others = [name, ...strengths].flatMap(ending)
  const byName = new Map([...answering, ...others].map((one) => [one.id ?? one.name, one]))
  return [...byName.values()]
}

const disagree = (rules: Ruleset, monsters: ListedMonster[]): boolean =>
  new Set(monsters.map((one) => JSON.stringify(ratingOf(rules, one)))).size > 1

/** The monster that a foe is. Of several that its name fits, only its rating can tell. */
export function monsterFor(
  library: Library,
  rules: Ruleset,
  { name, rating }: Omit<Foe, 'count'>,
): ListedMonster | undefined {
  const monsters = library('monsters')
  const strength = rating && monsters.named(`${name} (${ratingText(rating)})`)
  if (strength) return strength
  const [answering] = monsters.answering(name)
  if (!answering) return undefined
  const fitting = monstersFitting(library, name)
  const asRated = rating && fitting.find((one) => isSameRating(ratingOf(rules, one), rating))
  return asRated ?? (disagree(rules, fitting) ? undefined : answering)
}

/** Asks which is meant. The fields take a rating only from a monster that answers to the name. */
function whichOf(
  library: Library,
  rules: Ruleset,
  line: string,
  foe: TypedFoe,
  fitting: ListedMonster[],
): FoeReading {
  const stats = statsIn(line)
  const offered = fitting.slice(0, MOST_OFFERED).map((one) => {
    const [name, rating] = [bareName(one), ratingOf(rules, one)]
    const label = rating ? `${name} (${ratingText(rating)})` : name
    const words = isNamesake(name, foe.name) ? foe.name : name
    return { label, line: writeFoe({ ...foe, name: words, rating }, stats, knowsIn(library)) }
  })
  const more = fitting.length - offered.length
  const labels = [...offered.map(({ label }) => label), ...(more > 0 ? [`${more} more`] : [])]
  const likeliest = library('monsters').named(foe.name)
  const rating = likeliest && ratingOf(rules, likeliest)
  const row = {
    count: foe.unrolled ?? String(foe.count),
    name: foe.name,
    rating: rating ? ratingText(rating) : '',
    stats: statsText(stats),
    outcome: foe.outcome ?? 'slain',
  }
  return {
    sure: false,
    question: `“${foe.name}” could be ${listed(labels, 'or')}.`,
    readings: [...new Set(offered.map(({ line }) => line))],
    proposal: { rows: [row], doubtful: [{ row: 0, field: rating ? 'rating' : 'name' }] },
  }
}

/** Reads a line of foes. One that gives no rating takes its monster's, unless it says "unrated". */
export function readKnownFoe(library: Library, rules: Ruleset, line: string): FoeReading {
  const reading = readFoe(rules, line, knowsIn(library))
  if (!reading.sure || reading.meaning.rating || reading.meaning.unrated) return reading
  const foe = reading.meaning
  const fitting = monstersFitting(library, foe.name)
  if (disagree(rules, fitting)) return whichOf(library, rules, line, foe, fitting)
  const monster = library('monsters').named(foe.name)
  return monster ? { ...reading, meaning: { ...foe, rating: ratingOf(rules, monster) } } : reading
}
