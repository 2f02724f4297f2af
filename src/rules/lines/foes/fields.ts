import { z } from 'zod'
import type { Ruleset } from '../../ruleset/schema.ts'
import { readFoe, readRating, ratingText } from '../foes.ts'
import { quoted } from '../names.ts'
import type { Written } from '../readings.ts'

/** Every way of overcoming a foe earns the same XP. */
export const outcome = z.enum(['slain', 'outwitted', 'driven off', 'captured', 'won over'])

const text = z.string().trim().max(2000)

/** A kind of foe as the GM sees it in a proposal. The count may be dice, and the rating is of one. */
export const foeFields = z.object({ count: text, name: text, rating: text, stats: text, outcome })
export type FoeFields = z.output<typeof foeFields>

export function writeFoeFields(rules: Ruleset, fields: FoeFields): Written<FoeFields> {
  if (!fields.count) return { field: 'count', problem: 'Say how many there are.' }
  if (!fields.name) return { field: 'name', problem: 'Give the foe a name.' }
  const rating = fields.rating ? readRating(rules, fields.rating) : undefined
  if (rating && !rating.sure) return { field: 'rating', problem: rating.question }
  const start = `${fields.count}x ${quoted(fields.name)}`
  const parts = [start, rating && `${ratingText(rating.meaning)} each`, fields.stats]
  const line = parts.filter(Boolean).join(', ')
  const reading = readFoe(rules, line)
  return reading.sure ? { line } : { field: 'count', problem: reading.question }
}
