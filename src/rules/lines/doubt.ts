import { figure, listed } from '../../wording/words.ts'
import { tidyLine } from './paste.ts'
import type { Doubt, Reading } from './readings.ts'
import type { Span } from './tokens.ts'

const LONGEST_LINE = 2000
const MOST_READINGS = 6
const MOST_DOUBTS = 3

class Unsure extends Error {
  readonly doubt: Doubt

  constructor(doubt: Doubt) {
    super(doubt.question)
    this.doubt = doubt
  }
}

/** Stops reading the line, and puts a question to the GM. */
export function ask(question: string, readings: string[] = []): never {
  throw new Unsure({ question, readings })
}

/** Asks about some words of a line, and offers the line with each of some others in their place. */
export function askAbout(line: string, span: Span, trouble: string, others: string[] = []): never {
  ask(
    `"${excerpt(line, span)}" ${trouble}`,
    others.map((other) => rewrite(line, span, other)),
  )
}

/** The same, where the remedy is to write one of the others. */
export function askWhich(line: string, span: Span, cause: string, others: string[]): never {
  askAbout(
    line,
    span,
    `${cause}. Write ${listed(
      others.map((words) => words.trim()),
      'or',
    )}.`,
    others,
  )
}

export function excerpt(line: string, { start, end }: Span): string {
  return line.slice(start, end)
}

export function rewrite(line: string, { start, end }: Span, words: string): string {
  return line.slice(0, start) + words + line.slice(end)
}

/** Reads a line. A reading that is offered is itself read, so that none leads to another question. */
export function toReading<Meaning>(
  written: string,
  read: (line: string) => Meaning,
  doubtsLeft = MOST_DOUBTS,
): Reading<Meaning> {
  try {
    if (written.length > LONGEST_LINE) {
      ask(`This line is over ${figure(LONGEST_LINE)} characters long. Write one thing on a line.`)
    }
    return { sure: true, meaning: read(tidyLine(written)) }
  } catch (error) {
    if (!(error instanceof Unsure)) throw error
    const offered = doubtsLeft > 0 ? error.doubt.readings : []
    const readings = offered.flatMap((line) => {
      const again = toReading(line, read, doubtsLeft - 1)
      return again.sure ? [line] : again.readings
    })
    const { question } = error.doubt
    return { sure: false, question, readings: [...new Set(readings)].slice(0, MOST_READINGS) }
  }
}
