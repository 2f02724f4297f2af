import { z } from 'zod'
import {
  bareName,
  isSameRating,
  knowsIn,
  monsterFor,
  ratingOf,
  readKnownFoe,
  type ListedMonster,
} from '../../rules/library/foes.ts'
import { hasDice } from '../../rules/lines/dice.ts'
import { writeFoe } from '../../rules/lines/foes/fields.ts'
import { partsOf } from '../../rules/lines/foes/parts.ts'
import type { FoeReading } from '../../rules/lines/foes/read.ts'
import { nameOf } from '../../rules/lines/foes/sure.ts'
import { tidyLine } from '../../rules/lines/paste.ts'
import type { Foe } from '../../rules/lines/readings.ts'
import { isNamesake, wordsOf } from '../../wording/names.ts'
import type { Campaign } from '../campaign.ts'
import { libraryOf } from '../library/lookup.ts'
import { ownIfAny } from '../library/own.ts'
import { foesMetBefore } from './met-before.ts'

export const halfLine = z.object({ text: z.string().max(200_000) })

const MOST_COMPLETIONS = 6
const LONGEST_START = 2000

export function readFoeIn(campaign: Campaign, line: string, rules = campaign.rules): FoeReading {
  return readKnownFoe(libraryOf(campaign), rules, line)
}

/** The GM's monster with this id, or else the one that the library has for the foe. */
export function monsterBehind(
  campaign: Campaign,
  foe: Omit<Foe, 'count'>,
  monsterId: number | null = null,
): ListedMonster | undefined {
  return (
    ownIfAny(campaign, 'monsters', monsterId) ??
    monsterFor(libraryOf(campaign), campaign.rules, foe)
  )
}

/** A game's monster that is typed at another rating keeps its AC, but not its HP. */
export function hitPointsListed(
  { rules }: Campaign,
  monster: ListedMonster,
  { rating }: Foe,
): string {
  return monster.id || !rating || isSameRating(ratingOf(rules, monster), rating) ? monster.hp : ''
}

/** The whole lines that "6 gob" may be the start of: the GM's own, the log's, then the game's. */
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
  const library = libraryOf(campaign)
  const hasWord = (monster: ListedMonster): number =>
    Number(wordsOf(monster.name).some((word) => isNamesake(word, name)))
  const alike = library('monsters')
    .like(name)
    .sort((a, b) => hasWord(b) - hasWord(a) || bareName(a).length - bareName(b).length)
  const rated = (monsters: ListedMonster[]): Omit<Foe, 'count'>[] =>
    monsters
      .slice(0, MOST_COMPLETIONS)
      .map((monster) => ({ name: bareName(monster), rating: ratingOf(rules, monster) }))
  const own = rated(alike.filter(({ id }) => id))
  const shipped = rated(alike.filter(({ id }) => !id))
  const listed = [...own, ...shipped]
  const met = foesMetBefore(campaign, name, MOST_COMPLETIONS)
    .filter(
      (foe) =>
        !listed.some(
          (one) => isNamesake(one.name, foe.name) && isSameRating(one.rating, foe.rating),
        ),
    )
    // The log may have it in another number than the count now typed.
    .map((foe) => (isNamesake(foe.name, name) ? { ...foe, name } : foe))
  const lines = [...own, ...met, ...shipped]
    .sort((a, b) => Number(isNamesake(b.name, name)) - Number(isNamesake(a.name, name)))
    .map((foe) => writeFoe({ ...foe, ...line }, parts.stats, knowsIn(library)))
  return [...new Set(lines)].slice(0, MOST_COMPLETIONS)
}
