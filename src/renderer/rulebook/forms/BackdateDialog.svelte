<script lang="ts">
  import type { Change } from '../../../campaign/rulebook/changes.ts'
  import { call } from '../../backend/call.svelte.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Reach } from '../amending.ts'
  import ReachField from './ReachField.svelte'

  let { change, onclose }: { change: Change; onclose: () => void } = $props()

  let from = $state<Reach>('start')
</script>

<Dialog
  draft={null}
  title="Apply it earlier"
  description="{change.label}. No other change goes back with it."
  submitLabel="Apply"
  {onclose}
  onsubmit={() => call('rules.backdate', { id: change.id, from })}
>
  <ReachField before={change.since} bind:value={from} />
</Dialog>
