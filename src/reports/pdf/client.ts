import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { Refusal } from '../../rules/refusal.ts'
import type { Job, Outcome, Pdf } from './pdf-worker.ts'

/** Beside this file both as source and once built. */
const PDF_WORKER = new URL(`pdf-worker${extname(import.meta.filename)}`, import.meta.url)

/** Typst's loader says only that it failed, and lists as the cause each file that it tried. */
function explainFailedLoad(error: Error): Refusal | undefined {
  if (!error.message.includes('native binding')) return undefined
  const attempts: Error[] = Array.isArray(error.cause) ? error.cause : []
  const unloadable = attempts.find(({ message }) => !message.startsWith('Cannot find module'))
  const why = !unloadable
    ? `is not installed for ${process.platform}-${process.arch}. Install Hoardbook again.`
    : process.platform === 'win32'
      ? 'needs VCRUNTIME140.dll. Install the Microsoft Visual C++ Redistributable, and try again.'
      : `could not be loaded (${unloadable.message}). Update the system, or install Hoardbook again.`
  return new Refusal('file', `Typst, which makes the PDFs, ${why}`)
}

/** A warm worker thread, and the jobs that it has yet to answer, in order. */
class PdfClient {
  readonly #waiting: PromiseWithResolvers<Pdf>[] = []
  readonly #worker = import('./assets.ts').then(({ assets }) =>
    new Worker(PDF_WORKER, { workerData: assets })
      .on('message', (outcome: Outcome) => this.#answer(outcome))
      .on('error', (error) => this.stop(explainFailedLoad(error) ?? error)),
  )

  run(job: Job, signal?: AbortSignal): Promise<Pdf> {
    const pdf = Promise.withResolvers<Pdf>()
    this.#waiting.push(pdf)
    this.#worker.then((worker) => {
      worker.ref()
      worker.postMessage(job)
    }, pdf.reject)
    const giveUp = (): void => {
      pdf.reject(signal?.reason)
      // Typst cannot be interrupted, so the worker is let go, unless another job needs it.
      if (this.#waiting.length === 1 && this.#waiting[0] === pdf) this.stop(signal?.reason)
    }
    signal?.addEventListener('abort', giveUp)
    return pdf.promise
  }

  stop(reason: unknown): void {
    if (client === this) client = undefined
    for (const { reject } of this.#waiting.splice(0)) reject(reason)
    this.#worker.then((worker) => worker.terminate())
  }

  async #answer(outcome: Outcome): Promise<void> {
    const worker = await this.#worker
    const pdf = this.#waiting.shift()
    // An idle worker must not keep the command line from ending.
    if (this.#waiting.length === 0) worker.unref()
    if ('fault' in outcome) pdf?.reject(new Error(outcome.fault))
    else pdf?.resolve(outcome)
  }
}

let client: PdfClient | undefined

/** `content` reaches its file of resources/templates as JSON, so text stays text. */
export function jobFor(template: string, content: object, pictures: Job['pictures'] = []): Job {
  // JSON escapes only those halves of a surrogate pair that stand alone, and Typst refuses them.
  const json = JSON.stringify(content).replace(/\\\\|\\ud[89a-f]\w\w/g, (escape) =>
    escape.length > 2 ? '\uFFFD' : escape,
  )
  return { template, json, pictures }
}

export function typeset(job: Job, signal?: AbortSignal): Promise<Pdf> {
  return (client ??= new PdfClient()).run(job, signal)
}
