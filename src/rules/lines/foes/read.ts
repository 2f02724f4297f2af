import type { Ruleset } from '../../ruleset/schema.ts'
import { unrolledIn } from '../dice.ts'
import { toReading } from '../doubt.ts'
import { unquoted } from '../names.ts'
import { tidyLine } from '../paste.ts'
import type { Doubt, Reading } from '../readings.ts'
import { writeFoeFields, type FoeFields, type TypedFoe } from './fields.ts'
import { guessFoes } from './guess.ts'
import { partsOf } from './parts.ts'
import { readRating } from './ratings.ts'
import type { Stats } from './stats.ts'
import { nameOf, objectionTo, ratingOfOne, type Knows, type Objection } from './sure.ts'

export type FoeReading = Reading<TypedFoe, FoeFields>

/** A spreadsheet copies a cell in quotation marks. Round words alone, they keep a name whole. */
const lineIn = (tidy: string): string =>
  /\d/.test(tidy) && unquoted(tidy) !== tidy ? ` ${unquoted(tidy)}` : tidy

/** The ends of a range of Hit Dice, or XP taken as for them all. */
function otherRatings(rules: Ruleset, { rating, count }: FoeFields): string[] {
  const read = readRating(rules, rating)
  if (!read.sure) return read.readings
  const share = read.meaning.by === 'xp' ? read.meaning.xp / Number(count) : NaN
  return Number.isInteger(share) ? [`${share} XP`] : []
}

function propose(rules: Ruleset, line: string, { field, question }: Objection): Doubt<FoeFields> {
  if (!line) return { question, readings: [] }
  const rows = guessFoes(rules, line)
  if (rows.length === 0)
    return { question: 'This seems to say that no foe was overcome.', readings: [] }
  const doubtful = rows.flatMap((fields, row) => {
    const written = writeFoeFields(rules, fields)
    const doubts = [
      'field' in written ? written.field : field,
      ...(fields.outcome === 'slain' ? [] : ['outcome']),
    ]
    return doubts.map((field) => ({ row, field }))
  })
  const [only] = field === 'rating' && rows.length === 1 ? rows : []
  const others = only ? otherRatings(rules, only).map((rating) => [{ ...only, rating }]) : []
  const readings = [rows, ...others].flatMap((version) => {
    const lines = version.map((row) => writeFoeFields(rules, row))
    return lines.every((written) => 'line' in written)
      ? lines.map(({ line }) => line).join('\n')
      : []
  })
  const [uncounted] = rows.filter(({ count }) => !count)
  const asks = uncounted && field === 'name' ? ` Say how many “${uncounted.name}” there were.` : ''
  return {
    question: question + asks,
    readings: [...new Set(readings)],
    proposal: { rows, doubtful },
  }
}

/** Reads a line such as "6 goblins 1-1 HD", "3x wolf CR 1/4" or "the lich 5000 xp". */
export function readFoe(rules: Ruleset, written: string, knows?: Knows): FoeReading {
  const tidy = toReading(written, lineIn)
  if (!tidy.sure) return tidy
  const line = tidy.meaning
  const parts = partsOf(line)
  const rating = objectionTo(line, parts, knows) ?? ratingOfOne(rules, parts)
  if (rating && 'field' in rating) return { sure: false, ...propose(rules, line.trim(), rating) }
  const { count, outcome, unrated } = parts
  const { dice } = unrolledIn(line, count ? [count] : [])
  const foe = { name: nameOf(parts) || 'Foe', count: count?.value ?? 1, rating }
  const meaning = {
    ...foe,
    ...(outcome && { outcome }),
    ...(unrated && { unrated }),
    ...(dice && { unrolled: count?.text }),
  }
  return { sure: true, meaning, ...(dice && { dice }) }
}

/** The AC, HP and so on of a line. */
export function statsIn(written: string): Stats {
  return partsOf(lineIn(tidyLine(written))).stats
}
