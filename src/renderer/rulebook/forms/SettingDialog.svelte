<script lang="ts">
  import { untrack } from 'svelte'
  import type { SettingView } from '../../../campaign/rulebook/view.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import Choices from '../../ui/Choices.svelte'
  import TextField from '../../ui/TextField.svelte'
  import AmendDialog from './AmendDialog.svelte'

  let { setting, onclose }: { setting: SettingView; onclose: () => void } = $props()

  // Read once: `setting` is refetched after saving, before the dialog closes.
  const { id, label, hint, choices, value: was } = untrack(() => setting)
  const draft = kept(
    () => `setting ${id}`,
    () => ({ value: was }),
  )
</script>

<AmendDialog
  {draft}
  title="House rule"
  description={hint}
  submitDisabled={draft.value === was}
  {onclose}
  onsubmit={(from) => call('rules.set', { id, ...draft, from })}
>
  {#if choices}
    <Choices
      {label}
      options={Object.entries(choices).map(([value, label]) => ({ value, label }))}
      bind:value={draft.value}
    />
  {:else}
    <TextField {label} name="value" bind:value={draft.value} />
  {/if}
</AmendDialog>
