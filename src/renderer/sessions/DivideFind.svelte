<script lang="ts">
  import type { LootView } from '../../campaign/sessions/view.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'

  let { loot, onclose }: { loot: LootView; onclose: () => void } = $props()

  const draft = kept(
    () => `divide ${loot.id}`,
    () => ({ part: '' }),
  )
</script>

<Dialog
  {draft}
  title="Divide {loot.text}"
  description="The part gets a line of its own, so that it can be handed out, left or lost apart from the rest."
  submitLabel="Divide"
  onsubmit={() => call('loot.split', { id: loot.id, ...draft })}
  {onclose}
>
  <TextField
    name="part"
    label={loot.kind === 'coins' ? 'Coins to set apart' : 'How many to set apart'}
    bind:value={draft.part}
  />
</Dialog>
