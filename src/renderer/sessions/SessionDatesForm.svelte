<script lang="ts">
  import type { Output } from '../../api/table.ts'
  import { act } from '../backend/act.ts'
  import { call } from '../backend/call.svelte.ts'
  import { discard, kept } from '../backend/kept.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import Button from '../ui/Button.svelte'
  import Form from '../ui/Form.svelte'

  interface Props {
    sessionId: number
    dates: NonNullable<Output<'calendar.session'>>
    ondone: () => void
  }

  let { sessionId, dates, ondone }: Props = $props()

  const { span, today } = $derived(dates)
  const draft = kept(
    () => `session dates ${sessionId}`,
    () => ({
      first: (span?.first ?? today).text,
      last: span && span.last.day > span.first.day ? span.last.text : '',
    }),
  )

  function finish(): void {
    discard(draft)
    ondone()
  }

  async function save(): Promise<void> {
    const { first, last } = draft
    await call('calendar.dateSession', { sessionId, first, last: last.trim() || undefined })
    finish()
  }

  async function clear(): Promise<void> {
    if (await act('calendar.dateSession', { sessionId, first: null })) finish()
  }
</script>

<Form onsubmit={save}>
  <DateField label="First day" name="first" bind:value={draft.first} />
  <DateField
    label="Last day"
    name="last"
    placeholder="The same day"
    after={draft.first}
    bind:value={draft.last}
  />
  {#snippet actions()}
    {#if span}<Button variant="quiet" onclick={clear}>Remove</Button>{/if}
    <Button variant="primary" type="submit">Set the dates</Button>
  {/snippet}
</Form>
