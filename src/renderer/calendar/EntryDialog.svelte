<script lang="ts">
  import type { CalendarEntry } from '../../campaign/calendar/entries.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import { ENTRY_KINDS } from '../links/calendar-kinds.ts'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'

  let { entry, date, onclose }: { entry: CalendarEntry; date: string; onclose: () => void } =
    $props()

  const draft = kept(
    () => `calendar entry ${entry.id}`,
    () => ({
      id: entry.id,
      title: entry.title,
      kind: entry.kind,
      shared: entry.shared,
      date,
    }),
  )
</script>

<Dialog
  {draft}
  title="Change the {entry.kind}"
  {onclose}
  onsubmit={() => call('calendar.edit', draft)}
>
  <TextField label="What happens" name="title" bind:value={draft.title} />
  <DateField label="Date" name="date" bind:value={draft.date} />
  <div class="row spread">
    <Segmented label="Kind" options={ENTRY_KINDS} bind:value={draft.kind} />
    <Checkbox label="Players know" bind:checked={draft.shared} />
  </div>
</Dialog>
