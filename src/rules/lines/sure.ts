import { listed } from '../../wording/words.ts'
import { Refusal } from '../refusal.ts'
import type { Doubt, Reading } from './readings.ts'

/** A doubt as one message with the line to write, for where it cannot be put as fields. */
export function doubtText({ question, readings }: Omit<Doubt, 'proposal'>): string {
  if (readings.every((line) => question.includes(line))) return question
  const options = readings.map((lines) => `“${lines.replaceAll('\n', '” and “')}”`)
  return `${question} Write ${listed(options, 'or')}.`
}

/** A reading's meaning, for a caller that can neither ask nor roll. */
export function surely<Meaning>(reading: Reading<Meaning, object>, field?: string): Meaning {
  if (!reading.sure) throw new Refusal('ambiguous', doubtText(reading), field)
  if (reading.dice)
    throw new Refusal('ambiguous', 'Give what the dice came to, as in 2d6=7.', field)
  return reading.meaning
}
