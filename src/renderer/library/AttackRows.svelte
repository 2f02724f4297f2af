<script lang="ts">
  import Rows from '../rulebook/forms/Rows.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import TextField from '../ui/TextField.svelte'
  import { blankAttack, type EntryForm } from './form.ts'

  let { rows = $bindable() }: { rows: EntryForm['attacks'] } = $props()
</script>

<Rows
  label="Attacks"
  columns={rows.length > 0 ? ['Or', 'Times', 'Attack', 'To hit', 'Damage', 'Effect'] : []}
  widths="20px 50px minmax(0, 3fr) 56px minmax(0, 2fr) minmax(0, 3fr)"
  adding="Add an attack"
  blank={blankAttack}
  bind:rows
>
  {#snippet cells(row, n)}
    {const field = (key: string, label: string) => ({
      name: `entry.attacks.${n}.${key}`,
      label: `${label} of attack ${n + 1}`,
      hideLabel: true,
    })}
    {#if n === 0}<span></span>
    {:else}
      <Checkbox
        label="Attack {n + 1} is in place of the one before"
        hideLabel
        bind:checked={row.or}
      />
    {/if}
    <NumberField {...field('count', 'Number')} min={1} bind:value={row.count} />
    <TextField {...field('name', 'Name')} bind:value={row.name} />
    <NumberField {...field('bonus', 'Bonus')} bind:value={row.bonus} />
    <TextField {...field('damage', 'Damage')} bind:value={row.damage} />
    <TextField {...field('effect', 'Effect')} bind:value={row.effect} />
  {/snippet}
</Rows>
