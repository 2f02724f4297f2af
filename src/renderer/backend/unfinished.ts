import type { Sender } from '../../api/protocol.ts'
import type { Input, Name, Output } from '../../api/table.ts'
import { attempt } from './act.ts'
import { callFrom } from './call.svelte.ts'

/** Saves wait their turn, so that the last one typed is the one that is kept. */
let saving: Promise<unknown> = Promise.resolve()

/** Saves half-typed input, so that it survives a restart. */
export function saveUnfinished<N extends Name>(from: Sender, name: N, input: Input<N>): void {
  saving = saving.then(() => attempt(() => callFrom(from, name, input)))
}

/** Resolves once every queued save has finished. */
export async function unfinishedSaved(): Promise<void> {
  await saving
}

/** Loads what `saveUnfinished` saved. A failure is shown, and gives undefined. */
export async function loadUnfinished<N extends Name>(
  from: Sender,
  name: N,
): Promise<Output<N> | undefined> {
  await saving
  return (await attempt(() => callFrom(from, name, undefined)))?.value
}
