import type { Failure } from '../../api/protocol.ts'
import { toast } from '../toasts/toasts.svelte.ts'

/** What `call` throws. */
export class CallFailed extends Error implements Failure {
  readonly code: Failure['code']
  readonly field: string | undefined
  readonly theirs: string | undefined
  readonly isAlarm: boolean | undefined

  constructor({ code, message, field, theirs, isAlarm }: Failure) {
    super(message)
    this.code = code
    this.field = field
    this.theirs = theirs
    this.isAlarm = isAlarm
  }
}

/** Anything that was thrown, as something that the GM can read. */
export function failureOf(error: unknown): Failure {
  if (error instanceof CallFailed) return error
  console.error(error)
  return { code: 'unexpected', message: 'Hoardbook ran into an error. Try that again.' }
}

export function showFailure({ code, message, isAlarm }: Failure): void {
  if (code !== 'cancelled' && !isAlarm) toast(message, { tone: 'error' })
}
