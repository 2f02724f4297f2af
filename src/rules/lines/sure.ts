import { listed } from '../../wording/words.ts'
import { Refusal } from '../refusal.ts'
import type { Doubt, Reading } from './readings.ts'

/** A doubt as one message, for where its readings cannot be offered as buttons. */
export function doubtText({ question, readings }: Doubt): string {
  if (readings.every((line) => question.includes(line))) return question
  return `${question} It could be ${listed(
    readings.map((line) => `"${line}"`),
    'or',
  )}.`
}

/** A reading's meaning, for a caller that cannot ask. */
export function surely<Meaning>(reading: Reading<Meaning>, field?: string): Meaning {
  if (reading.sure) return reading.meaning
  throw new Refusal('ambiguous', doubtText(reading), field)
}
