import { setImmediate } from 'node:timers/promises'
import type { Campaign } from '../campaign/campaign.ts'
import { audienceOf, type Audience } from '../campaign/players/audience.ts'
import type { Progress } from '../campaign/progress.ts'
import { Refusal } from '../rules/refusal.ts'
import { copyFor, type Order } from './documents.ts'
import { Reader } from './edition.ts'
import { jobFor, typeset } from './pdf/client.ts'
import type { Job, Pdf } from './pdf/pdf-worker.ts'
import { oneByOne, runUntil, type Gathering, type Report } from './report.ts'

/** About one frame of the window. */
const SLICE_MS = 15

export type Printed = Pdf & { report: Report }

function* gather(audience: Audience, order: Order): Gathering<{ report: Report; job: Job }> {
  const { document, edition, paper } = order
  const reader = new Reader(audience)
  const copy = yield* copyFor(order, reader)
  const pictures = yield* oneByOne('Fetching pictures', [...reader.pictures], (name) => {
    const bytes = audience.picture(name)
    return bytes ? [{ name, bytes }] : []
  })
  const report = { ...copy, campaign: reader.campaign.name, edition, paper }
  return { report, job: jobFor(`${document}.typ`, report, pictures.flat()) }
}

/** One document on its way from the campaign to a PDF. */
export class PrintRun {
  /** Typst says nothing while it works, so `of` is 0 once it has begun. */
  progress: Progress = { doing: 'Gathering', done: 0, of: 1 }
  readonly #order: Order
  readonly #stop = new AbortController()
  #outdated = false

  constructor(order: Order) {
    this.#order = order
  }

  /** The campaign has changed, so what has been gathered may not agree with the rest. */
  outdate(): void {
    this.#outdated = true
  }

  cancel(): void {
    this.#stop.abort(new Refusal('cancelled', 'The PDF was cancelled.'))
  }

  /** `campaign` is asked again after each pause, since the file may have been opened afresh. */
  async print(campaign: () => Campaign): Promise<Printed> {
    const { signal } = this.#stop
    const start = (): ReturnType<typeof gather> =>
      gather(audienceOf(campaign(), this.#order.edition), this.#order)
    let work = start()
    for (;;) {
      signal.throwIfAborted()
      if (this.#outdated) work = start()
      this.#outdated = false
      const step = campaign().read(() => runUntil(work, performance.now() + SLICE_MS))
      if (step.done) {
        this.progress = { doing: 'Laying out the pages', done: 0, of: 0 }
        return { ...(await typeset(step.value.job, signal)), report: step.value.report }
      }
      this.progress = step.value
      await setImmediate()
    }
  }
}
