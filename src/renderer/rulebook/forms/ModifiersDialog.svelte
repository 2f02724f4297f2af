<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import NumberField from '../../ui/NumberField.svelte'
  import type { RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import Rows from './Rows.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  const draft = kept(
    () => 'modifiers',
    () => ({ rows: rules.abilities.modifiers }),
  )
  const { rows } = $derived(draft)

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
  {draft}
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
    bind:rows={draft.rows}
  >
    {#snippet cells(row, n)}
      {#each CELLS as [key, label] (key)}
        <NumberField
          hideLabel
          label="{label}, row {n + 1}"
          name="rows.{n}.{key}"
          required
          bind:value={row[key]}
        />
      {/each}
    {/snippet}
  </Rows>
</AmendDialog>
