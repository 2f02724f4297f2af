<script lang="ts">
  import { kept } from '../backend/kept.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import WhoIsFree from './WhoIsFree.svelte'

  const draft = kept(
    () => 'free on',
    () => ({ date: '' }),
  )
  const { date } = $derived(draft)
  const parsed = live('calendar.read', () => (date.trim() ? { date } : undefined))
  const roster = live('downtime.whereabouts', () => ({ day: parsed.value?.day }))
</script>

<WhoIsFree roster={roster.value ?? []}>
  <div><DateField label="On" name="date" placeholder="today" bind:value={draft.date} /></div>
</WhoIsFree>

<style>
  div {
    max-width: 340px;
  }
</style>
