import type { Input, Name, Output } from '../../api/table.ts'
import { call, callFrom } from '../backend/call.svelte.ts'
import type { Live } from '../backend/live.svelte.ts'
import { currentOpenId } from '../backend/open-id.ts'
import { previewed } from '../backend/previewed.svelte.ts'
import { offerUndo } from '../backend/undo.ts'

export type Command = { [N in Name]: { name: N; input: Input<N> } }[Name]

export interface Rehearsed {
  preview: Live<Output<'campaign.rehearse'>>
  /** There is no command yet, or the campaign would refuse it. */
  readonly blocked: boolean
  run(): Promise<void>
}

async function lastStep(): Promise<number | undefined> {
  return (await call('history.next')).undo?.id
}

/** A form's command, rehearsed as it is filled in. `command` gives undefined until it can be. */
export function rehearsed(command: () => Command | undefined): Rehearsed {
  const preview = previewed('campaign.rehearse', command)
  return {
    preview: preview.view,
    get blocked() {
      return !command() || preview.refused
    },
    async run() {
      const ready = command()
      if (!ready) return
      const before = await lastStep()
      // The form has shown the preview already.
      const from = { opening: currentOpenId(), previews: false }
      await preview.send(() => callFrom(from, ready.name, ready.input))
      // A form left as it was makes no step, and the one before is not its to undo.
      if ((await lastStep()) !== before) offerUndo()
    },
  }
}
