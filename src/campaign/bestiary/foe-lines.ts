import { z } from 'zod'
import { hasDice } from '../../rules/lines/dice.ts'
import { writeFoe } from '../../rules/lines/foes/fields.ts'
import { partsOf } from '../../rules/lines/foes/parts.ts'
import { readFoe, type FoeReading } from '../../rules/lines/foes/read.ts'
import { nameOf } from '../../rules/lines/foes/sure.ts'
import { tidyLine } from '../../rules/lines/paste.ts'
import type { Foe, Rating } from '../../rules/lines/readings.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { foesMetBefore } from './met-before.ts'
import { monstersLike, monstersWhere, ratingOf, type Monster } from './monsters.ts'
import { isNamesake, keyOf, kindredKeys, wordsOf } from '../../wording/names.ts'

export const halfLine = z.object({ text: z.string().max(200_000) })

const MOST_COMPLETIONS = 6
const LONGEST_START = 2000

function namesakes(campaign: Campaign, name: string): Monster[] {
  const words = wordsOf(name)
  if (words.length === 0) return []
  const withKeys = (keys: string[]): Monster[] =>
    monstersWhere(campaign, 'words IN (SELECT value FROM json_each(?))', JSON.stringify(keys))
  const exact = withKeys([keyOf(words)])
  return exact.length > 0 ? exact : withKeys(kindredKeys(words))
}

const knowsIn =
  (campaign: Campaign) =>
  (name: string): boolean =>
    namesakes(campaign, name).length > 0

export const isSameRating = (a: Rating | null, b: Rating | null): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

/** The monster that a foe is, unless several of its name are rated differently. */
export function monsterFor(campaign: Campaign, rules: Ruleset, foe: Foe): Monster | undefined {
  const all = namesakes(campaign, foe.name)
  const [first] = all
  const rated = (rating: Rating | null): Monster[] =>
    all.filter((monster) => isSameRating(ratingOf(rules, monster), rating))
  const agreed = first && rated(ratingOf(rules, first)).length === all.length ? first : undefined
  return (foe.rating && rated(foe.rating)[0]) ?? agreed
}

/** Reads a line of foes. One that gives no rating takes the bestiary's. */
export function readKnownFoe(campaign: Campaign, rules: Ruleset, line: string): FoeReading {
  const reading = readFoe(rules, line, knowsIn(campaign))
  if (!reading.sure || reading.meaning.rating) return reading
  const monster = monsterFor(campaign, rules, reading.meaning)
  return monster
    ? { ...reading, meaning: { ...reading.meaning, rating: ratingOf(rules, monster) } }
    : reading
}

/** The whole lines that "6 gob" may be the start of: from the bestiary, then from the log. */
export function completeFoe(campaign: Campaign, { text }: z.output<typeof halfLine>): string[] {
  const { rules } = campaign
  // Half a name is seldom a plain one, so any words will do.
  const parts = partsOf(tidyLine(text.slice(0, LONGEST_START)))
  const name = nameOf(parts)
  if (
    parts.ratings.length > 0 ||
    parts.fault ||
    parts.rest.length > 1 ||
    wordsOf(name).length === 0
  )
    return []
  const { value: count = 1, text: typed = '' } = parts.count ?? {}
  const line = { count, outcome: parts.outcome, unrolled: hasDice(typed) ? typed : undefined }
  const listed = monstersLike(campaign, name)
    .sort((a, b) => a.words.length - b.words.length)
    .slice(0, MOST_COMPLETIONS)
    .flatMap(({ id }) => monstersWhere(campaign, 'id = ?', id))
    .map((monster) => ({ name: monster.name, rating: ratingOf(rules, monster) }))
  const met = foesMetBefore(campaign, name, MOST_COMPLETIONS)
    .filter(
      (foe) =>
        !listed.some(
          (one) => isNamesake(one.name, foe.name) && isSameRating(one.rating, foe.rating),
        ),
    )
    // The log may have it in another number than the count now typed.
    .map((foe) => (isNamesake(foe.name, name) ? { ...foe, name } : foe))
  const lines = [...listed, ...met]
    .sort((a, b) => Number(isNamesake(b.name, name)) - Number(isNamesake(a.name, name)))
    .map((foe) => writeFoe({ ...foe, ...line }, parts.stats, knowsIn(campaign)))
  return [...new Set(lines)].slice(0, MOST_COMPLETIONS)
}
