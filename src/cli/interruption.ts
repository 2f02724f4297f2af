import { setImmediate } from 'node:timers/promises'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Holds Ctrl-C and its kin back until `work` has finished or cleared up, and then ends by it. */
export async function withCleanExit(work: (signal: AbortSignal) => unknown): Promise<void> {
  const stop = new AbortController()
  const abort = (signal: NodeJS.Signals): void => stop.abort(signal)
  for (const signal of SIGNALS) process.on(signal, abort)
  try {
    await work(stop.signal)
  } finally {
    await setImmediate()
    for (const signal of SIGNALS) process.off(signal, abort)
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason as NodeJS.Signals)
  }
}
