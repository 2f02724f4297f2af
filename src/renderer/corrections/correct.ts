import { mount, unmount } from 'svelte'
import type { Arguments, Name, Output } from '../../api/table.ts'
import { attempt } from '../backend/act.ts'
import { callFrom } from '../backend/call.svelte.ts'
import { CallFailed } from '../backend/failure.ts'
import { currentOpenId } from '../backend/open-id.ts'
import type { Proposal } from './proposal.ts'

/** Shows the consequences, and says whether the GM applied them. */
async function confirmed(proposal: Proposal): Promise<boolean> {
  const { default: Correction } = await import('./Correction.svelte')
  const { promise, resolve } = Promise.withResolvers<boolean>()
  const dialog = mount(Correction, { target: document.body, props: { proposal, decide: resolve } })
  return promise.finally(() => unmount(dialog))
}

let turn: Promise<unknown> = Promise.resolve()

/**
 * `call`, for a command that may reach into the past. If it would move a settled figure, the GM
 * first sees who gains and loses. Cancelling throws a "cancelled" failure, which no form shows.
 */
export function correct<N extends Name>(name: N, ...given: Arguments<N>): Promise<Output<N>> {
  const from = { opening: currentOpenId() }
  async function propose(): Promise<Output<N>> {
    const command = { name, input: given[0] }
    const consequences = await callFrom(from, 'campaign.rehearse', command)
    if (consequences.unsettling && !(await confirmed({ command, consequences }))) {
      throw new CallFailed({ code: 'cancelled', message: 'Nothing was changed.' })
    }
    return callFrom(from, name, given[0])
  }
  // One at a time, so that each is rehearsed on what the last one left.
  const outcome = turn.then(propose, propose)
  turn = outcome
  return outcome
}

/** `correct` for a click: a failure is shown as a toast, and gives false. */
export async function tryCorrect<N extends Name>(
  name: N,
  ...given: Arguments<N>
): Promise<boolean> {
  return (await attempt(() => correct(name, ...given))) !== undefined
}
