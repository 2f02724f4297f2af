// What both ends of a worker share: birpc's options, and errors that keep their class.
import type { ChannelOptions } from 'birpc'
import type { MessagePort, Worker } from 'node:worker_threads'
import { FileFault, troubleOf, type Trouble } from '../campaign/database/faults.ts'
import type { Tell } from '../campaign/progress.ts'
import { Refusal } from '../rules/refusal.ts'

export interface WorkerFunctions<Job, Result> {
  run(job: Job): Promise<Result>
}

export interface ClientFunctions {
  progress: Tell
}

type SentError =
  | { trouble: Trouble }
  | { refusal: Pick<Refusal, 'code' | 'message'> }
  | { unexpected: Pick<NodeJS.ErrnoException, 'name' | 'message' | 'stack' | 'code'> }

function encode(error: NodeJS.ErrnoException): SentError {
  // A fault that does not name its file yet stays a FileFault, so that the caller can name it.
  const trouble = !(error instanceof FileFault && error.file) && troubleOf(error)
  if (trouble) return { trouble }
  if (error instanceof Refusal) return { refusal: { code: error.code, message: error.message } }
  const { name, message, stack, code } = error
  return { unexpected: { name, message, stack, code } }
}

function decode(sent: SentError): Error {
  if ('trouble' in sent) return new FileFault(sent.trouble)
  if ('refusal' in sent) return new Refusal(sent.refusal.code, sent.refusal.message)
  return Object.assign(new Error(), sent.unexpected)
}

export function channelOver(port: MessagePort | Worker): ChannelOptions & { timeout: number } {
  return {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    // birpc puts what a call threw in `e`, and postMessage would drop its class.
    serialize: (message) => (message.e ? { ...message, e: encode(message.e) } : message),
    deserialize: (message) => (message.e ? { ...message, e: decode(message.e) } : message),
    // A job may take minutes, and the GM can cancel it.
    timeout: -1,
  }
}
