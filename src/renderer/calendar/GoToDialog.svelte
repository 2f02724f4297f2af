<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { onselect, onclose }: { onselect: (day: number) => void; onclose: () => void } = $props()

  const draft = kept(
    () => 'go to date',
    () => ({ date: '' }),
  )
</script>

<Dialog
  {draft}
  title="Go to a date"
  submitLabel="Show it"
  {onclose}
  onsubmit={async () => onselect((await call('calendar.read', draft)).day)}
>
  <DateField label="Date" name="date" bind:value={draft.date} />
</Dialog>
