<script lang="ts">
  import { sessionName } from '../../wording/sessions.ts'
  import { live } from '../backend/live.svelte.ts'
  import SelectField from '../ui/SelectField.svelte'
  import type { Subject } from './printing.svelte.ts'

  type Range = Pick<Subject & { document: 'statement' }, 'first' | 'last' | 'holderId'>

  let { range, onchange }: { range: Range; onchange: (change: Range) => void } = $props()

  const played = live('sessions.find')
  const accounts = live('treasury.holders')
  const sessions = $derived(
    played.value?.map((it) => ({ value: it.number, label: sessionName(it) })) ?? [],
  )
  const holders = $derived(
    accounts.value?.map(({ id, name }) => ({ value: id, label: name })) ?? [],
  )
  const field = (key: keyof Range, label: string, none: string, options: typeof sessions) => ({
    label,
    value: range[key] ?? null,
    options: [{ value: null, label: none }, ...options],
    onchange: (value: number | null) => onchange({ [key]: value ?? undefined }),
  })
</script>

{#if played.value && accounts.value}
  <div>
    <SelectField {...field('first', 'From', 'The beginning', sessions.toReversed())} />
    <SelectField {...field('last', 'To', 'Today', sessions)} />
    <SelectField {...field('holderId', 'Whose', 'The whole party', holders)} />
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
