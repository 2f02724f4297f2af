import { z } from 'zod'
import { openWords } from '../../markdown/open-text.ts'
import { secretPassages } from '../../markdown/passages.ts'
import { readRolling } from '../../rules/lines/dice.ts'
import { LINE_BREAK, splitLines } from '../../rules/lines/paste.ts'
import type { Reading } from '../../rules/lines/readings.ts'
import { doubtText } from '../../rules/lines/sure.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { holdsSecret, NO_LINKS, NO_SECRETS } from '../records/secret-names.ts'

const text = z.string().max(200_000)
/** For each line of `text`, what the GM typed before confirming it as that. */
const typed = z.array(z.string().max(2000)).optional()
export const typedLines = z.object({ sessionId: rowId, text, typed })
export const typedLine = z.object({ id: rowId, text, typed })

export interface TypedText {
  text: string
  typed?: string[]
}

/** Some text, and the session that it is typed in or the row that it is typed over. */
export type Typed<Key extends 'sessionId' | 'id'> = Record<Key, number> & TypedText

export type LineReading<Meaning, Fields = never> = Reading<Meaning, Fields> & { line: string }

/** A secret may run over several lines of a pasted list, and each of those is held back. */
export function readLines<Meaning, Fields>(
  text: string,
  read: (line: string) => Reading<Meaning, Fields>,
): LineReading<Meaning, Fields>[] {
  const written = text.split(LINE_BREAK)
  const secrets = secretPassages(written.join('\n'))
  let next = 0
  return written.flatMap((whole) => {
    const start = next
    next += whole.length + 1
    const within = secrets.filter(({ from, to }) => from < start + whole.length && start < to)
    return splitLines(whole).map((line): LineReading<Meaning, Fields> => {
      const isSecret = within.length > 0 || holdsSecret(line)
      const words = openWords(line)
      // A reader would take a link apart, and leave where it leads among the words of a name.
      if (!isSecret && words === line) return { line, ...read(line) }
      const open = within.some(({ from }) => from < start) ? [] : splitLines(words)
      const readings = open.flatMap((rest) => {
        const reading = read(rest)
        return reading.sure ? [rest] : reading.readings
      })
      return { sure: false, question: isSecret ? NO_SECRETS : NO_LINKS, readings, line }
    })
  })
}

/** The same reading, with its meaning put another way. */
export function restate<From, To, Fields>(
  reading: LineReading<From, Fields>,
  put: (meaning: From) => To,
): LineReading<To, Fields> {
  return reading.sure ? { ...reading, meaning: put(reading.meaning) } : reading
}

/** The meaning of every line or, if any is in doubt, a refusal that names each such line. */
export function meaningsOf<Meaning>(
  readings: LineReading<Meaning, object>[],
  field = 'text',
): Meaning[] {
  if (readings.length === 0) throw new Refusal('invalid', 'Type a line first.', field)
  const doubts = readings.flatMap((reading, index) =>
    reading.sure ? [] : [(readings.length > 1 ? `Line ${index + 1}: ` : '') + doubtText(reading)],
  )
  if (doubts.length > 0) throw new Refusal('ambiguous', doubts.join('\n'), field)
  return readings.flatMap((reading) => (reading.sure ? [reading.meaning] : []))
}

/** Reads lines that are being added, and rolls their dice. Each meaning comes with what was typed. */
export function commitLines<Meaning>(
  { environment }: Campaign,
  { text, typed = [] }: TypedText,
  read: (line: string) => Reading<Meaning, object>,
): { meaning: Meaning; typed: string }[] {
  const lines = splitLines(text)
  const readings = readLines(text, (line) => readRolling(line, read, environment.random))
  return meaningsOf(readings).map((meaning, n) => {
    const [first, last] = [typed[n], readings[n]?.line ?? '']
    // What was first typed shows no result for the dice.
    const both = first && last !== lines[n] ? `${first} (rolled as ${last})` : first
    return { meaning, typed: both || last }
  })
}
