<script lang="ts">
  import type { JobView } from '../../campaign/downtime/view.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { job, onclose }: { job: JobView; onclose: () => void } = $props()

  const draft = kept(
    () => `job dates ${job.id}`,
    () => ({ start: job.start?.text ?? '', due: job.due?.text ?? '' }),
  )
</script>

<Dialog
  {draft}
  title="Dates of {job.who}’s job"
  description="{job.title}. Its price stays as it is, and the jobs behind it follow."
  submitLabel="Set the dates"
  onsubmit={() => call('downtime.setDates', { id: job.id, ...draft })}
  {onclose}
>
  <DateField label="First day" name="start" bind:value={draft.start} />
  <DateField label="Free again on" name="due" after={draft.start} bind:value={draft.due} />
</Dialog>
