import type { Arguments, Name, Output } from '../../api/table.ts'
import { call } from './call.svelte.ts'
import { failureOf, showFailure } from './failure.ts'

/** Does something for a click. A failure is shown as a toast, and gives undefined. */
export async function attempt<Value>(
  work: () => Value,
): Promise<{ value: Awaited<Value> } | undefined> {
  try {
    return { value: await work() }
  } catch (error) {
    showFailure(failureOf(error))
    return undefined
  }
}

/** Like `call`, but a failure is shown as a toast and gives undefined. */
export function act<N extends Name>(
  name: N,
  ...input: Arguments<N>
): Promise<{ value: Output<N> } | undefined> {
  return attempt(() => call(name, ...input))
}
