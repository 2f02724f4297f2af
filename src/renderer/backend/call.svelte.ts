import { tick } from 'svelte'
import type { Reply, Sender } from '../../api/protocol.ts'
import type { Arguments, Input, Name, Output } from '../../api/table.ts'
import { bridge } from './bridge.ts'
import { handleChange } from './changes.ts'
import { CallFailed, failureOf } from './failure.ts'
import { currentOpenId } from './open-id.ts'

/** Sends a call and gives the raw reply. It never rejects, and does not wait for refetches. */
export async function ask<N extends Name>(
  name: N,
  input: unknown,
  from: Sender = { opening: currentOpenId() },
): Promise<Reply<Output<N>>> {
  try {
    // State proxies cannot be cloned across IPC.
    return (await bridge.call(name, $state.snapshot(input), from)) as Reply<Output<N>>
  } catch (error) {
    return { ok: false, error: failureOf(error) }
  }
}

/** Resolves once the screen shows what the call changed, or throws `CallFailed`. */
export function call<N extends Name>(name: N, ...[input]: Arguments<N>): Promise<Output<N>> {
  return callFrom({ opening: currentOpenId() }, name, input)
}

/** `call`, for work that began earlier, when the window may have been showing another campaign. */
export async function callFrom<N extends Name>(
  from: Sender,
  name: N,
  input: Input<N> | undefined,
): Promise<Output<N>> {
  const reply = await ask(name, input, from)
  if (!reply.ok) throw new CallFailed(reply.error)
  if (reply.change) {
    await handleChange(reply.change)
    await tick()
  }
  return reply.value
}
