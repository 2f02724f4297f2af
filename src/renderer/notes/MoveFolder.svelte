<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  let { folder, onclose }: { folder: string; onclose: () => void } = $props()

  const options = $derived(
    folder.split('/').map((_, n, names) => {
      const path = names.slice(0, n + 1).join('/')
      return { value: path, label: path }
    }),
  )
  const draft = kept(
    () => `folder ${folder}`,
    () => ({ from: folder, to: folder }),
  )
</script>

<Dialog
  {draft}
  title="Rename or move a folder"
  description="Every note in it goes along, and no link breaks."
  submitLabel="Move"
  onsubmit={() => call('notes.moveFolder', draft)}
  {onclose}
>
  {#if options.length > 1}<SelectField
      label="Folder"
      {options}
      bind:value={draft.from}
      onchange={(from) => (draft.to = from)}
    />{/if}
  <TextField
    label="New name"
    name="to"
    hint="A slash puts it inside another."
    bind:value={draft.to}
  />
</Dialog>
