import type { Block } from '../../markdown/tree.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Report } from '../report.ts'
import { jobFor, typeset } from './client.ts'
import type { Job, Pdf } from './pdf-worker.ts'

/** One of a document's texts. `name` begins a sentence: "The recap of session 7". */
export interface Passage {
  name: string
  blocks: Block[]
}

/** Finds the first text that fails when it is set alone. */
async function culpritAmong(
  passages: Passage[],
  report: Report,
  signal?: AbortSignal,
): Promise<Passage | undefined> {
  async function fails(content: Block[]): Promise<boolean> {
    try {
      await typeset(jobFor('passage.typ', { ...report, anchors: undefined, content }), signal)
      return false
    } catch (error) {
      if (error instanceof Refusal) throw error
      return true
    }
  }
  // If an empty text fails too, the fault is in none of them.
  if (await fails([])) return undefined
  for (const passage of passages) if (await fails(passage.blocks)) return passage
  return undefined
}

/** Typesets a report. A failure names the text that caused it, or else the document. */
export async function typesetOrExplain(
  job: Job,
  report: Report,
  passages: Passage[],
  signal?: AbortSignal,
): Promise<Pdf> {
  try {
    return await typeset(job, signal)
  } catch (error) {
    if (error instanceof Refusal) throw error
    const cause = `cannot be printed (${(error as Error).message}).`
    const culprit = await culpritAmong(passages, report, signal)
    if (!culprit) throw new Error(`“${report.title}” ${cause}`, { cause: error })
    const remedy = 'Take out what is unusual in it, and try again.'
    throw new Refusal('invalid', `${culprit.name} ${cause} ${remedy}`)
  }
}
