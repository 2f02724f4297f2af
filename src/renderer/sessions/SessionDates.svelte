<script lang="ts">
  import { act } from '../backend/act.ts'
  import { call } from '../backend/call.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import { advanceHref } from '../links/calendar.ts'
  import Button from '../ui/Button.svelte'
  import Form from '../ui/Form.svelte'
  import Popover from '../ui/Popover.svelte'

  let { sessionId }: { sessionId: number } = $props()

  const dates = live('calendar.session', () => ({ id: sessionId }))
  const span = $derived(dates.value?.span)
  let open = $state(false)
  let first = $state('')
  let last = $state('')

  function show(shown: boolean): void {
    open = shown
    first = (span?.first ?? dates.value?.today)?.text ?? ''
    last = span && span.last.day > span.first.day ? span.last.text : ''
  }

  async function save(): Promise<void> {
    await call('calendar.dateSession', { sessionId, first, last: last.trim() || undefined })
    open = false
  }

  async function clear(): Promise<void> {
    if (await act('calendar.dateSession', { sessionId, first: null })) open = false
  }
</script>

{#if dates.value}
  <span aria-hidden="true">·</span>
  <Popover label="World dates" width={320} bind:open={() => open, show}>
    {#snippet trigger(props)}
      <button {...props} type="button" class="dates">
        {#if span}<span class="visually-hidden">World dates:</span>{/if}
        {span?.text ?? 'Add world dates'}
      </button>
    {/snippet}
    <Form onsubmit={save}>
      <DateField label="First day" name="first" bind:value={first} />
      <DateField
        label="Last day"
        name="last"
        placeholder="The same day"
        after={first}
        bind:value={last}
      />
      {#snippet actions()}
        {#if span}<Button variant="quiet" onclick={clear}>Remove</Button>{/if}
        <Button variant="primary" type="submit">Set the dates</Button>
      {/snippet}
    </Form>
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
