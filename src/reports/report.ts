import { z } from 'zod'
import type { AudienceName } from '../campaign/players/audience.ts'
import type { Progress } from '../campaign/progress.ts'

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

export type Paper = 'a4' | 'letter'
/** The API's word for a document's audience. */
export type Edition = AudienceName

export function usualPaper(locale = Intl.DateTimeFormat().resolvedOptions().locale): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4'
}

/** What the GM chooses about any document. */
export const printOptions = z.object({
  edition: z.enum(['players', 'gm']).default('players'),
  paper: z.enum(['a4', 'letter']).default(() => usualPaper()),
})

export type PrintOptions = z.output<typeof printOptions>

/** What a document says. */
export interface ReportContent<Content = object> {
  /** For the file's name, its metadata and the foot of each page. */
  title: string
  /** In words and finished figures: a template does no arithmetic, and hides nothing. */
  content: Content
  /** For each link's target that is in this document, the anchor that it leads to. */
  anchors?: Record<string, string>
}

/** All that a template is given. */
export interface Report extends PrintOptions, ReportContent {
  campaign: string
}

/** Long work that yields its progress, so that the caller can pause it and serve the window. */
export type Pausable<Result> = Generator<Progress, Result>

export function* oneByOne<Piece, Result>(
  doing: string,
  pieces: Piece[],
  work: (piece: Piece) => Result,
): Pausable<Result[]> {
  const results: Result[] = []
  for (const piece of pieces) {
    yield { doing, done: results.length, of: pieces.length }
    results.push(work(piece))
  }
  return results
}

export function runToEnd<Result>(work: Pausable<Result>): Result {
  return runUntil(work, Infinity).value as Result
}

/** Runs the work until it is done, or until `performance.now()` passes `time`. */
export function runUntil<Result>(
  work: Pausable<Result>,
  time: number,
): IteratorResult<Progress, Result> {
  let step = work.next()
  while (!step.done && performance.now() < time) step = work.next()
  return step
}

/** "Fighter 2 · retainer", from whichever parts there are. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}
