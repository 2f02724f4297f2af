<script lang="ts">
  import { untrack } from 'svelte'
  import type { UpkeepView } from '../../campaign/downtime/upkeep.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import DateField from '../dates/DateField.svelte'
  import { OUTSIDE } from '../treasury/holders/holders.ts'
  import HolderField from '../treasury/transactions/HolderField.svelte'
  import type { Overview } from '../treasury/types.ts'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    /** The one to change, if it is not a new one. */
    payment?: UpkeepView
    treasury: Overview
    onclose: () => void
  }

  let { payment, treasury, onclose }: Props = $props()

  const PERIODS = [
    { value: 'day', label: 'Every day' },
    { value: 'days', label: 'Every so many days' },
    { value: 'month', label: 'Every month' },
  ]

  const was = untrack(() => payment)
  const fund = untrack(() => treasury.holders.find(({ kind }) => kind === 'fund'))
  const { name = '', from = fund?.id ?? OUTSIDE, to = OUTSIDE, sum = '', every = 1 } = was ?? {}
  const draft = kept(
    () => `upkeep ${was?.id ?? 'new'}`,
    () => ({
      name,
      from,
      to,
      sum,
      period: every === 'month' ? 'month' : every === 1 ? 'day' : 'days',
      days: (every === 'month' || every === 1 ? 7 : every) as number | null,
      next: was?.next.text ?? '',
    }),
  )

  function save(): Promise<unknown> {
    const { period, days, next, ...terms } = draft
    const every = period === 'month' ? 'month' : period === 'day' ? 1 : (days ?? 0)
    return call('upkeep.set', { ...terms, id: was?.id, every, next: next.trim() || undefined })
  }
</script>

<Dialog
  {draft}
  title={was ? 'Change a payment' : 'Add a regular payment'}
  width={500}
  {onclose}
  onsubmit={save}
  submitLabel={was ? 'Change' : 'Add'}
>
  <TextField label="For" name="name" placeholder="Rooms at the inn" bind:value={draft.name} />
  <div class="columns">
    {#each [['from', 'Paid by'], ['to', 'Paid to']] as const as [side, label] (side)}
      <HolderField
        {label}
        name={side}
        holders={treasury.holders}
        outside="Someone outside the party"
        bind:value={draft[side]}
      />
    {/each}
  </div>
  <div class="columns">
    <TextField
      label="Sum"
      name="sum"
      placeholder="5 {treasury.standardCoin}"
      bind:value={draft.sum}
    />
    <SelectField label="How often" options={PERIODS} bind:value={draft.period} />
    {#if draft.period === 'days'}<NumberField
        label="Days"
        name="every"
        bind:value={draft.days}
      />{/if}
  </div>
  <DateField
    label="Next due"
    name="next"
    placeholder="One period from today"
    bind:value={draft.next}
  />
</Dialog>
