<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins'
  import { sessionName } from '../../../wording/sessions.ts'
  import { live } from '../../backend/live.svelte.ts'
  import EmptyState from '../../ui/EmptyState.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { Entry } from '../types.ts'
  import { KIND_NAMES } from './kinds.ts'
  import Lines from './Lines.svelte'

  interface Props {
    holderId?: number
    oncorrect: (entry: Entry) => void
    ondelete: (entry: Entry) => void
  }

  let { holderId, oncorrect, ondelete }: Props = $props()

  let text = $state('')
  let sessionId = $state(0)
  let kind = $state<Entry['kind'] | ''>('')

  // The full list of sessions is long, so it loads when the filters are hovered or focused.
  let limit = $state<number | undefined>(20)
  const sessions = live('sessions.find', () => ({ limit }))

  const kinds = Object.entries(KIND_NAMES).map(([value, label]) => ({
    value: value as Entry['kind'],
    label,
  }))
  const filter = $derived({
    holderId,
    text,
    sessionId: sessionId || undefined,
    kinds: kind ? [kind] : undefined,
  })
</script>

<div
  class="columns"
  role="search"
  onpointerenter={() => (limit = undefined)}
  onfocusin={() => (limit = undefined)}
>
  <TextField
    label="Search the ledger"
    hideLabel
    type="search"
    maxlength={200}
    placeholder="Search the ledger"
    bind:value={text}
  />
  <SelectField
    label="Session"
    hideLabel
    options={[
      { value: 0, label: 'Every session' },
      ...(sessions.value ?? []).map((session) => ({
        value: session.id,
        label: sessionName(session),
      })),
    ]}
    bind:value={sessionId}
  />
  <SelectField
    label="Kind"
    hideLabel
    options={[{ value: '' as const, label: 'Every kind' }, ...kinds]}
    bind:value={kind}
  />
</div>
<Lines {filter} {oncorrect} {ondelete}>
  {#snippet empty()}
    {#if text || sessionId || kind}
      <EmptyState title="No lines match">Try fewer words, or every session and kind.</EmptyState>
    {:else}
      <EmptyState icon={Coins} title="Nothing has changed hands yet">
        Treasure arrives here when a <a href="#/sessions">session</a>
        is settled, and anything else by Receive. You can also
        <a href="#/import">import a loot sheet</a>.
      </EmptyState>
    {/if}
  {/snippet}
</Lines>

<style>
  .columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr);
    gap: var(--space-2);
  }
</style>
