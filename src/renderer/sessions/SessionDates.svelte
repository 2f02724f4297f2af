<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import { advanceHref } from '../links/calendar.ts'
  import Popover from '../ui/Popover.svelte'
  import SessionDatesForm from './SessionDatesForm.svelte'

  let { sessionId }: { sessionId: number } = $props()

  const dates = live('calendar.session', () => ({ id: sessionId }))
  const span = $derived(dates.value?.span)
  let open = $state(false)
</script>

{#if dates.value}
  <span aria-hidden="true">·</span>
  <Popover label="World dates" width={320} bind:open>
    {#snippet trigger(props)}
      <button {...props} type="button" class="dates">
        {#if span}<span class="visually-hidden">World dates:</span>{/if}
        {span?.text ?? 'Add world dates'}
      </button>
    {/snippet}
    <SessionDatesForm {sessionId} dates={dates.value} ondone={() => (open = false)} />
  </Popover>
  {#if span && span.last.day > dates.value.today.day}
    <a href={advanceHref(span.last.day)}>Advance to {span.last.short}</a>
  {/if}
{/if}

<style>
  .dates {
    position: relative;
    min-height: 24px;
    padding: 0 2px;
    border-radius: var(--radius);
  }
  .dates:hover {
    background: var(--wash);
  }
  .dates,
  a {
    white-space: nowrap;
  }
</style>
