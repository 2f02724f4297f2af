// A foe line is sure if it is a count, a plain name that agrees with it, ratings, stats and an
// outcome, with nothing left over.
import { foeXp } from '../../awards/foe-xp.ts'
import type { Ruleset } from '../../ruleset/schema.ts'
import { hasDice } from '../dice.ts'
import { isOf } from '../lexicon.ts'
import type { Rating } from '../readings.ts'
import { isCreature, isPlainName, levelIn, numberOf } from './names.ts'
import type { Parts } from './parts.ts'
import { ratingText, readRating, unusable } from './ratings.ts'
import { hitPointList } from './stats.ts'

export interface Objection {
  field: 'count' | 'name' | 'rating'
  question: string
}

/** Whether the library has a name. Asking may read a file, so it is the last test to be made. */
export type Knows = (name: string) => boolean

/** "6 1/2 HD" and "2 100 XP" may begin with a count. Only "1 1/2" is a rating that bestiaries give. */
const TWO_FIGURES = /^(?!1 1\/2)(\d+) (\d\/\d.*|[1-9]\d\d\b.*)/

const isQuoted = (words: string): boolean => /^"([^"]|"")+"$/.test(words)

export function nameOf({ rest: [words = ''] }: Parts): string {
  return isQuoted(words) ? words.slice(1, -1).replaceAll('""', '"') : words.replace(/\s+/g, ' ')
}

function disagreement(line: string, parts: Parts, knows?: Knows): string | undefined {
  const { count, per, stats, rest } = parts
  const name = nameOf(parts)
  const number = isQuoted(rest[0] ?? '') ? 'either' : numberOf(name)
  const listed = hitPointList(stats.hp).length
  if (count?.marked) return undefined
  if (!count) {
    const isOne = number === 'unsaid' ? /^an? /i.test(line) : number !== 'many'
    return isOne && per !== 'each' && listed === 1
      ? undefined
      : `“${name}” does not say how many. Write the number.`
  }
  const isRoll = count.text.includes('d')
  const agrees =
    count.value === 1 && !isRoll ? number !== 'many' : number !== 'one' || knows?.(name)
  // "Three Fingers" may be one man, and "10 foot snakes" any number of them.
  const mayBeName =
    /^\p{Lu}\p{L}+ \p{Lu}/u.test(line) && count.start === 0 && !name.split(' ').some(isCreature)
  if (!agrees || mayBeName || isOf(name.split(' ')[0], 'measures'))
    return `“${line.slice(count.start, count.end)}” may not be the number of “${name}”.`
  return listed > count.value && !isRoll
    ? `There are HP for ${listed}, but the count is ${count.value}.`
    : undefined
}

/** What is in doubt, whatever the game. */
export function objectionTo(line: string, parts: Parts, knows?: Knows): Objection | undefined {
  const {
    count,
    ratings,
    fault,
    rest: [words, stray],
  } = parts
  if (fault) return fault
  if (stray)
    return { field: 'name', question: `“${stray}” is not a count, a rating, a stat or an outcome.` }
  if (new Set(ratings.map(({ rating }) => rating.by)).size < ratings.length)
    return {
      field: 'rating',
      question: 'This line has two ratings. Put each kind of foe on its own line.',
    }
  const double = ratings.find(({ text }) => TWO_FIGURES.test(text))
  if (double && !count)
    return { field: 'count', question: `“${double.text}” could be one figure or two.` }
  if (!words)
    return ratings.length > 0
      ? undefined
      : { field: 'name', question: 'This line names no foe. Write one, such as “6 goblins”.' }
  const name = nameOf(parts)
  const isLed = count?.start === 0 || /^an? /i.test(line)
  if (!isQuoted(words) && !isPlainName(name, isLed) && !knows?.(name))
    return { field: 'name', question: `“${name}” may be more than a name.` }
  const question = disagreement(line, parts, knows)
  return question ? { field: 'count', question } : undefined
}

/** "3 HD" for a 3rd level fighter, in a game that gives XP for Hit Dice. */
export function hitDiceOfLevel(rules: Ruleset, { rest }: Parts): string | undefined {
  const level = levelIn(rest.join(' '))
  return level && readRating(rules, `${level} HD`).sure ? `${level} HD` : undefined
}

/** XP that the GM states overrules any other rating. */
export function ratingOfOne(rules: Ruleset, parts: Parts): Rating | null | Objection {
  const { count, ratings, tiny, per } = parts
  const many = count?.value ?? 1
  const isRoll = hasDice(count?.text ?? '')
  const isOne = many === 1 && !isRoll
  const all = ratings.map(({ rating }) => rating)
  const stated = all.find((rating) => rating.by === 'xp')
  const usual = all.find((rating) => rating !== stated && foeXp(rules, rating) !== null)
  const doubt = (question: string): Objection => ({ field: 'rating', question })
  if (!stated) {
    const [first] = all
    if (!first && hitDiceOfLevel(rules, parts)) return doubt('A level may be their Hit Dice.')
    // Where Hit Dice rate nothing, "1 hp" is only HP.
    if (!first) return tiny && foeXp(rules, tiny) !== null ? tiny : null
    if (!usual) return doubt(unusable(rules, ratings[0]?.text ?? ''))
    return per === 'all' && !isOne
      ? doubt(`“${ratingText(usual)}” is for them all. Give the rating of one.`)
      : usual
  }
  if (usual && per !== 'all' && foeXp(rules, usual) === stated.xp) return usual
  if (isOne || per === 'each') return stated
  if (!per) return doubt(`“${ratingText(stated)}” could be for each of them or for them all.`)
  if (stated.xp % many === 0 && !isRoll) return { by: 'xp', xp: stated.xp / many }
  return doubt(
    `“${ratingText(stated)}” does not divide among ${count?.text}. Give the XP of each, or list them as one foe.`,
  )
}
