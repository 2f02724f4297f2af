<script lang="ts">
  import { untrack } from 'svelte'
  import { call } from '../../backend/call.svelte.ts'
  import NumberField from '../../ui/NumberField.svelte'
  import type { RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import Rows from './Rows.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  let rows = $state(untrack(() => structuredClone(rules.abilities.modifiers)))

  const CELLS = [
    ['from', 'From score'],
    ['to', 'To score'],
    ['modifier', 'Bonus'],
  ] as const

  function next(): (typeof rows)[number] {
    const last = rows.at(-1)
    const from = last ? last.to + 1 : rules.abilities.min
    return {
      from,
      to: last ? from + last.to - last.from : from,
      modifier: last ? last.modifier + 1 : 0,
    }
  }
</script>

<AmendDialog
  title="The table of bonuses"
  {onclose}
  onsubmit={(from) => call('rules.setModifiers', { rows, from })}
>
  <Rows
    label="Bonuses"
    columns={CELLS.map(([, label]) => label)}
    widths="1fr 1fr 1fr"
    adding="Add a row"
    blank={next}
    bind:rows
  >
    {#snippet cells(row, n)}
      {#each CELLS as [key, label] (key)}
        <NumberField
          hideLabel
          label="{label}, row {n + 1}"
          name="rows.{n}.{key}"
          required
          step="1"
          bind:value={row[key]}
        />
      {/each}
    {/snippet}
  </Rows>
</AmendDialog>
