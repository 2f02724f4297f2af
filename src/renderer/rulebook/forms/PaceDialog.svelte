<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import Rows from './Rows.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  const draft = kept(
    () => 'pace',
    () => ({ pace: rules.advancement.pace, paceNote: rules.advancement.paceNote }),
  )
  const { pace, paceNote } = $derived(draft)

  const CELLS = [
    ['fromLevel', 'From level'],
    ['fewest', 'Fewest sessions'],
    ['most', 'Most, if any'],
  ] as const

  function next(): (typeof pace)[number] {
    return { fromLevel: (pace.at(-1)?.fromLevel ?? 0) + 1, fewest: 1 }
  }
</script>

<AmendDialog
  {draft}
  title="Pace"
  description="How many sessions a level should last. It is only advice."
  from="now"
  {onclose}
  onsubmit={() =>
    call('rules.setPace', {
      pace: pace.map((row) => ({ ...row, most: row.most ?? undefined })),
      paceNote,
    })}
>
  <Rows
    label="Pace"
    columns={CELLS.map(([, label]) => label)}
    widths="1fr 1fr 1fr"
    adding="Add a row"
    blank={next}
    bind:rows={draft.pace}
  >
    {#snippet cells(row, n)}
      {#each CELLS as [key, label] (key)}
        <NumberField
          hideLabel
          label="{label}, row {n + 1}"
          required={key !== 'most'}
          min={1}
          bind:value={row[key]}
        />
      {/each}
    {/snippet}
  </Rows>
  <TextField label="Note" bind:value={draft.paceNote} />
</AmendDialog>
