<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { tick } from 'svelte'
  import type { Failure } from '../../../api/protocol.ts'
  import type { Calendar } from '../../../rules/calendar/schema.ts'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Menu from '../../ui/Menu.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { faultAt, newMonth } from './draft.ts'

  interface Props {
    calendar: Calendar
    saved: Calendar | null
    failure?: Failure
  }

  let { calendar = $bindable(), saved, failure }: Props = $props()

  const { months } = $derived(calendar)

  async function insert(at: number, festival: boolean): Promise<void> {
    const month = newMonth(festival, calendar, saved)
    months.splice(at, 0, month)
    await tick()
    document.querySelector<HTMLElement>(`[data-field="month-${month.id}"]`)?.focus()
  }

  function move(from: number, to: number): void {
    months.splice(to, 0, ...months.splice(from, 1))
  }
</script>

<Section title="Months and festivals">
  <p class="soft">
    A festival’s days belong to no week.
    {#if calendar.leap}For a leap day between months, add one of 0 days and 1 leap day.{/if}
  </p>
  <Table label="Months and festivals">
    {#snippet head()}
      <th>Name</th>
      <th class="count">Days</th>
      {#if calendar.leap}<th class="count">Leap days</th>{/if}
      <th class="narrow">Festival</th>
      <th class="narrow"><span class="visually-hidden">More</span></th>
    {/snippet}
    {#each months as month, n (month.id)}
      {const called = $derived(month.name || `month ${n + 1}`)}
      <tr>
        <td>
          <TextField
            label="Name of month {n + 1}"
            name="month-{month.id}"
            hideLabel
            error={faultAt(failure, `months.${n}.name`)}
            bind:value={month.name}
          />
        </td>
        {#each [['days', 'Days'], ['leapDays', 'Leap days']] as const as [key, label] (key)}
          {#if key === 'days' || calendar.leap}
            <td>
              <NumberField
                label="{label} in {called}"
                hideLabel
                min={0}
                error={faultAt(failure, `months.${n}.${key}`)}
                bind:value={month[key]}
              />
            </td>
          {/if}
        {/each}
        <td><Checkbox label="{called} is a festival" hideLabel bind:checked={month.festival} /></td>
        <td>
          <Menu
            label="More for {called}"
            items={[
              { label: 'Add a month after', action: () => insert(n + 1, false) },
              { label: 'Add a festival after', action: () => insert(n + 1, true) },
              n > 0 && { label: 'Move earlier', action: () => move(n, n - 1) },
              n < months.length - 1 && { label: 'Move later', action: () => move(n, n + 1) },
              'separator',
              { label: 'Remove', danger: true, action: () => months.splice(n, 1) },
            ]}
          />
        </td>
      </tr>
    {/each}
  </Table>
  <div class="row">
    <Button small icon={Plus} onclick={() => insert(months.length, false)}>Add a month</Button>
    <Button small icon={Plus} onclick={() => insert(months.length, true)}>Add a festival</Button>
  </div>
</Section>

<style>
  .count {
    width: 92px;
  }
  .narrow {
    width: 1px;
  }
  tr td {
    padding-block: 3px;
  }
  td :global(input:not([type='checkbox'])) {
    width: 100%;
  }
</style>
