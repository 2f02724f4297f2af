<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import Rows from '../rulebook/forms/Rows.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import type { EntryForm } from './form.ts'

  let { rows = $bindable() }: { rows: EntryForm['tiers'] } = $props()

  const view = live('library.spellLists')
  const { lists, tierWord } = $derived(view.value ?? { lists: [], tierWord: '' })
  const unused = $derived(lists.find(({ id }) => !rows.some(({ list }) => list === id)))
</script>

<Rows
  label="Lists"
  columns={rows.length > 0 ? ['On the list of', tierWord] : []}
  widths="220px 80px"
  adding="Put it on a class’s list"
  blank={() => ({ list: (unused ?? lists[0])?.id ?? 'any', tier: 1 })}
  bind:rows
>
  {#snippet cells(row, n)}
    <SelectField
      label="List {n + 1}"
      hideLabel
      options={lists.map(({ id, name }) => ({
        value: id,
        label: name,
        disabled: id !== row.list && rows.some(({ list }) => list === id),
      }))}
      bind:value={row.list}
    />
    <NumberField
      label="{tierWord} on list {n + 1}"
      hideLabel
      required
      min={0}
      max={20}
      bind:value={row.tier}
    />
  {/snippet}
</Rows>
