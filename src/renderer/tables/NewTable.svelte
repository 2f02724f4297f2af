<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import { tableHref } from '../links/prep.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  /** `drafts` are the tables of a note, to choose from. */
  let { drafts = [], onclose }: { drafts?: { name: string; body: string }[]; onclose: () => void } =
    $props()

  const EXAMPLE = '1-3 2d6 goblins\n4-5 A pedlar\n6 [[Another table]]'

  let chosen = $state(0)
  let name = $derived(drafts[chosen]?.name ?? '')
  let body = $derived(drafts[chosen]?.body ?? '')

  async function onsubmit(): Promise<void> {
    go(tableHref(await call('tables.add', { name, body })))
  }
</script>

<Dialog title="New random table" submitLabel="Make the table" width={560} {onsubmit} {onclose}>
  {#if drafts.length > 1}
    <SelectField
      label="Which of the note’s tables"
      options={drafts.map((draft, value) => ({ value, label: `${value + 1}. ${draft.name}` }))}
      bind:value={chosen}
    />
  {/if}
  <TextField label="Name" name="name" bind:value={name} />
  <Field label="List" name="body" hint="A result a line, with or without its numbers.">
    {#snippet children(control)}
      <textarea {...control} rows="10" placeholder={EXAMPLE} bind:value={body}></textarea>
    {/snippet}
  </Field>
</Dialog>

<style>
  textarea {
    resize: vertical;
  }
</style>
