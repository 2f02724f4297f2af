// Long work on a thread of its own, so that the window is answered meanwhile.
import { once } from 'node:events'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { FileFault, troubleOf, type Trouble } from '../campaign/database/faults.ts'
import type { Progress, Tell } from '../campaign/progress.ts'
import { Refusal } from '../rules/refusal.ts'

/** An error would reach the other thread without its class. */
type Outcome<Result> =
  { result: Result } | { trouble: Trouble } | { refusal: Pick<Refusal, 'code' | 'message'> }

const TELL_EVERY_MS = 50

/** Runs a program that calls `serveJob`. By the time that this settles, its thread has ended. */
export async function runWorkerJob<Result>(
  program: URL,
  job: unknown,
  tell: Tell,
  signal: AbortSignal,
): Promise<Result> {
  signal.throwIfAborted()
  const worker = new Worker(program, { workerData: job })
  let outcome: Outcome<Result> | undefined
  worker.on('message', (message: Progress | Outcome<Result>) => {
    if ('doing' in message) tell(message)
    else outcome = message
  })
  signal.addEventListener('abort', () => worker.terminate())
  await once(worker, 'exit')
  signal.throwIfAborted()
  if (!outcome) throw new Error('A thread ended without an answer.')
  if ('result' in outcome) return outcome.result
  if ('trouble' in outcome) throw new FileFault(outcome.trouble)
  throw new Refusal(outcome.refusal.code, outcome.refusal.message)
}

function outcomeOf(error: unknown): Outcome<never> {
  const namesFile = error instanceof FileFault && error.file
  const trouble = !namesFile && troubleOf(error)
  if (trouble) return { trouble }
  if (error instanceof Refusal) return { refusal: { code: error.code, message: error.message } }
  throw error
}

/** The whole life of such a thread. */
export async function serveJob<Job>(work: (job: Job, tell: Tell) => unknown): Promise<void> {
  let told = { doing: '', at: 0 }
  const tell: Tell = (progress) => {
    const at = performance.now()
    if (progress.doing === told.doing && at < told.at + TELL_EVERY_MS) return
    told = { doing: progress.doing, at }
    parentPort?.postMessage(progress)
  }
  try {
    parentPort?.postMessage({ result: await work(workerData as Job, tell) })
  } catch (error) {
    parentPort?.postMessage(outcomeOf(error))
  }
}
