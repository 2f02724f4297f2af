// Runs long jobs on a worker thread, so that the window is answered meanwhile.
import { createBirpc, type BirpcReturn } from 'birpc'
import { Worker } from 'node:worker_threads'
import type { Tell } from '../campaign/progress.ts'
import { channelOver, type ClientFunctions, type WorkerFunctions } from './channel.ts'

/** A thread whose program calls `serveJobs`. It stays warm until it is stopped or crashes. */
export class WorkerClient<Job, Result> {
  readonly #worker: Worker
  readonly #rpc: BirpcReturn<WorkerFunctions<Job, Result>, ClientFunctions>
  #pending = 0

  constructor(program: URL, { workerData, tell }: { workerData?: unknown; tell?: Tell } = {}) {
    this.#worker = new Worker(program, { workerData })
      .on('error', (error: Error) => this.#rpc.$close(error))
      .on('exit', () => this.#rpc.$close(new Error('A thread ended without an answer.')))
    this.#rpc = createBirpc({ progress: (progress) => tell?.(progress) }, channelOver(this.#worker))
  }

  get stopped(): boolean {
    return this.#rpc.$closed
  }

  async run(job: Job, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted()
    const { promise, resolve, reject } = Promise.withResolvers<Result>()
    const cancel = (): void => {
      reject(signal?.reason)
      // A job cannot be interrupted, so the thread is ended, unless another job needs it.
      if (this.#pending === 1) void this.stop()
    }
    signal?.addEventListener('abort', cancel)
    this.#pending++
    this.#worker.ref()
    this.#rpc
      .run(job)
      .finally(() => {
        signal?.removeEventListener('abort', cancel)
        // An idle worker must not keep the command line from ending.
        if (--this.#pending === 0 && !this.stopped) this.#worker.unref()
      })
      .then(resolve, reject)
    return promise
  }

  async stop(): Promise<void> {
    this.#rpc.$close()
    await this.#worker.terminate()
  }
}

/** Runs one job on a thread of its own, which has ended by the time that this returns or throws. */
export async function runWorkerJob<Result>(
  program: URL,
  job: unknown,
  tell: Tell,
  signal: AbortSignal,
): Promise<Result> {
  signal.throwIfAborted()
  const client = new WorkerClient<unknown, Result>(program, { tell })
  try {
    return await client.run(job, signal)
  } finally {
    await client.stop()
  }
}
