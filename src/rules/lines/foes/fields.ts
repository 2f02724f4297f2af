import { z } from 'zod'
import type { Ruleset } from '../../ruleset/schema.ts'
import { hasDice } from '../dice.ts'
import { quoted } from '../names.ts'
import { tidyLine } from '../paste.ts'
import type { Foe, Written } from '../readings.ts'
import { readCount } from '../treasure/fields.ts'
import { outcome, type Outcome } from './outcomes.ts'
import { partsOf } from './parts.ts'
import { ratingText, readRating } from './ratings.ts'
import { statsText, type Stats } from './stats.ts'
import { nameOf, objectionTo, type Knows } from './sure.ts'

const text = z.string().trim().max(2000)

/** A kind of foe as the GM sees it in a proposal. The count may be dice, and the rating is of one. */
export const foeFields = z.object({ count: text, name: text, rating: text, stats: text, outcome })
export type FoeFields = z.output<typeof foeFields>

/** What a line says of a foe. `unrolled` is the count's dice, whose average `count` has meanwhile. */
export type TypedFoe = Foe & { outcome?: Outcome; unrolled?: string; unrated?: true }

/** The plainest line that reads back as the same foe. */
export function writeFoe(foe: TypedFoe, stats?: Stats, knows?: Knows): string {
  const { name, rating, outcome } = foe
  const count = foe.unrolled ?? String(foe.count)
  const each = rating?.by === 'xp' && count !== '1' ? ' each' : ''
  const figures = [
    rating ? ratingText(rating) + each : foe.unrated && 'unrated',
    stats && statsText(stats),
    outcome !== 'slain' && outcome,
  ]
  const lineFrom = (start: string): string => [start, ...figures].filter(Boolean).join(', ')
  const readsBack = (line: string): boolean => {
    const parts = partsOf(line)
    const isSame = nameOf(parts) === name && (parts.count?.text ?? '1') === count
    return isSame && tidyLine(line) === line && !objectionTo(line, parts, knows)
  }
  const plain = [count === '1' ? name : `${count} ${name}`, `${count}x ${name}`]
  return plain.map(lineFrom).find(readsBack) ?? lineFrom(`${count}x ${quoted(name)}`)
}

/** With `unrated`, an empty rating stays empty, and is not looked up. */
export function writeFoeFields(
  rules: Ruleset,
  fields: FoeFields,
  unrated?: true,
): Written<FoeFields> {
  const { name, outcome } = fields
  if (!fields.count) return { field: 'count', problem: 'Say how many there are.' }
  const count = readCount(fields.count)
  if (!count.sure) return { field: 'count', problem: count.question }
  if (!name) return { field: 'name', problem: 'Give the foe a name.' }
  const rating = fields.rating ? readRating(rules, fields.rating) : undefined
  if (rating && !rating.sure) return { field: 'rating', problem: rating.question }
  const { stats, rest, ratings, fault } = partsOf(`1x foe, 1 HD, ${fields.stats}`)
  if (ratings.length > 1 || fault)
    return { field: 'stats', problem: 'Put the rating in its own field.' }
  stats.others.push(...rest.slice(1).map(quoted))
  const unrolled = hasDice(fields.count) ? fields.count.toLowerCase() : undefined
  const foe = { name, count: count.meaning, rating: rating?.meaning ?? null, outcome, unrolled }
  return { line: writeFoe({ ...foe, unrated }, stats) }
}
