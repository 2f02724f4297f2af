<script lang="ts">
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Entry } from '../types.ts'

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props()

  const removal = rehearsed(() => ({ name: 'treasury.remove', input: { id: entry.eventId } }))
</script>

<Dialog
  draft={null}
  title="Delete a transaction"
  description="It goes with all its lines, as if it had never happened."
  width={500}
  {onclose}
  onsubmit={removal.run}
  submitLabel="Delete"
>
  <Consequence preview={removal.preview} />
</Dialog>
