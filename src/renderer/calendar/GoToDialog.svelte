<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { onselect, onclose }: { onselect: (day: number) => void; onclose: () => void } = $props()

  let date = $state('')
</script>

<Dialog
  title="Go to a date"
  submitLabel="Show it"
  {onclose}
  onsubmit={async () => onselect((await call('calendar.read', { date })).day)}
>
  <DateField label="Date" name="date" bind:value={date} />
</Dialog>
