import { createBirpc } from 'birpc'
import { parentPort } from 'node:worker_threads'
import type { Tell } from '../campaign/progress.ts'
import { channelOver, type ClientFunctions, type WorkerFunctions } from './channel.ts'

const PROGRESS_EVERY_MS = 50

/** Passes on each new stage at once, and the counts within a stage only now and then. */
function throttled(tell: Tell): Tell {
  let last = { doing: '', at: 0 }
  return (progress) => {
    const at = performance.now()
    if (progress.doing === last.doing && at < last.at + PROGRESS_EVERY_MS) return
    last = { doing: progress.doing, at }
    tell(progress)
  }
}

/** Makes this thread a worker, which answers each job of its `WorkerClient` with `work`. */
export function serveJobs<Job>(work: (job: Job, tell: Tell) => unknown): void {
  if (!parentPort) throw new Error('This program runs only as a worker thread.')
  const client = createBirpc<ClientFunctions, WorkerFunctions<Job, unknown>>(
    { run: async (job): Promise<unknown> => work(job, throttled(client.progress.asEvent)) },
    channelOver(parentPort),
  )
}
