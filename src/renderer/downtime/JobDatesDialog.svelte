<script lang="ts">
  import { untrack } from 'svelte'
  import type { JobView } from '../../campaign/downtime/view.ts'
  import { call } from '../backend/call.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { job, onclose }: { job: JobView; onclose: () => void } = $props()

  let start = $state(untrack(() => job.start?.text ?? ''))
  let due = $state(untrack(() => job.due?.text ?? ''))
</script>

<Dialog
  title="Dates of {job.who}’s job"
  description="{job.title}. Its price stays as it is, and the jobs behind it follow."
  submitLabel="Set the dates"
  onsubmit={() => call('downtime.setDates', { id: job.id, start, due })}
  {onclose}
>
  <DateField label="First day" name="start" bind:value={start} />
  <DateField label="Free again on" name="due" after={start} bind:value={due} />
</Dialog>
