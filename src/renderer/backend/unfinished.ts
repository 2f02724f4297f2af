import type { Sender } from '../../api/protocol.ts'
import type { Input, Name, Output } from '../../api/table.ts'
import { attempt } from './act.ts'
import { callFrom } from './call.svelte.ts'

/** Saves wait their turn, so that the last one typed is the one that is kept. */
let saving: Promise<unknown> = Promise.resolve()

/** Keeps something half typed, for after a restart. */
export function keepUnfinished<N extends Name>(from: Sender, name: N, input: Input<N>): void {
  saving = saving.then(() => attempt(() => callFrom(from, name, input)))
}

/** Resolves once everything so far is kept. */
export async function allKept(): Promise<void> {
  await saving
}

/** Fetches what was kept. A failure is shown, and gives undefined. */
export async function resumeUnfinished<N extends Name>(
  from: Sender,
  name: N,
): Promise<Output<N> | undefined> {
  await saving
  return (await attempt(() => callFrom(from, name, undefined)))?.value
}
