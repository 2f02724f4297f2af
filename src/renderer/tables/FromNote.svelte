<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import NewTable from './NewTable.svelte'

  let { id, onclose }: { id: number; onclose: () => void } = $props()

  const drafts = live('tables.inNote', () => ({ id }))
</script>

{#if drafts.value?.length}
  <NewTable drafts={drafts.value} {onclose} />
{:else if drafts.value}
  <Dialog title="This note has no table" {onclose}>
    To roll on a plain list, copy it into a new table under <a href="#/prep/tables">Prep</a>.
  </Dialog>
{/if}
