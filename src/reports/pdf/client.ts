import { extname } from 'node:path'
import { Refusal } from '../../rules/refusal.ts'
import { WorkerClient } from '../../workers/client.ts'
import { withShortClusters } from './clusters.ts'
import type { Job, Pdf } from './pdf-worker.ts'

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

/** `content` reaches its file of resources/templates as JSON, so text stays text. */
export function jobFor(template: string, content: object, pictures: Job['pictures'] = []): Job {
  // JSON escapes only those halves of a surrogate pair that stand alone, and Typst refuses them.
  const json = JSON.stringify(content).replace(/\\\\|\\ud[89a-f]\w\w/g, (escape) =>
    escape.length > 2 ? '\uFFFD' : escape,
  )
  return { template, json: withShortClusters(json), pictures }
}

/** Kept between jobs, since loading Typst and its fonts takes longer than most PDFs do. */
let worker: WorkerClient<Job, Pdf> | undefined

export async function typeset(job: Job, signal?: AbortSignal): Promise<Pdf> {
  const { assets } = await import('./assets.ts')
  signal?.throwIfAborted()
  if (!worker || worker.stopped) worker = new WorkerClient(PDF_WORKER, { workerData: assets })
  return worker.run(job, signal).catch((error: Error) => {
    throw explainFailedLoad(error) ?? error
  })
}
