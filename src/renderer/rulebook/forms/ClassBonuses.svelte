<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { offered, type Rules } from '../amending.ts'
  import type { ClassDraft } from './class-draft.ts'
  import Rows from './Rows.svelte'

  let { rules, bonuses = $bindable() }: { rules: Rules; bonuses: ClassDraft['bonuses'] } = $props()

  const rankables = $derived(
    (rules.skills?.categories ?? []).flatMap((category) => [category, ...category.skills]),
  )
</script>

<Rows
  label="Class bonuses"
  columns={['Level', 'Bonus', 'Free rank in']}
  widths="4.5rem 1fr 1fr"
  adding="Add a bonus"
  blank={() => ({ level: (bonuses.at(-1)?.level ?? 1) + 1, name: '', ranks: {} })}
  bind:rows={bonuses}
>
  {#snippet cells(bonus, n)}
    {const [first, ...rest] = $derived(Object.entries(bonus.ranks))}
    <NumberField
      hideLabel
      label="Level of bonus {n + 1}"
      required
      min={1}
      bind:value={bonus.level}
    />
    <TextField hideLabel label="Bonus {n + 1}" name="bonuses.{n}.name" bind:value={bonus.name} />
    <SelectField
      hideLabel
      label="Free rank from bonus {n + 1}"
      options={[{ value: '', label: 'Nothing' }, ...offered(rankables, Object.keys(bonus.ranks))]}
      bind:value={
        () => first?.[0] ?? '',
        (id) => (bonus.ranks = id ? Object.fromEntries([[id, first?.[1] ?? 1], ...rest]) : {})
      }
    />
  {/snippet}
</Rows>
