<script lang="ts">
  import { figure } from '../../../wording/words.ts'
  import { live } from '../../backend/live.svelte.ts'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'

  interface Props {
    label: string
    holderId: number
    /** An item to offer though it is not held today, as when a past sale is corrected. */
    keep?: number
    itemId: number | undefined
    quantity: number | null
  }

  let { label, holderId, keep, itemId = $bindable(), quantity = $bindable() }: Props = $props()

  const holding = live('treasury.holding', () => ({ id: holderId }))
  const kept = live('treasury.item', () => (keep ? { id: keep } : undefined))

  const held = $derived(holding.value?.items.filter((item) => item.quantity > 0).toReversed() ?? [])
  const options = $derived([
    ...(keep && !held.some(({ id }) => id === keep)
      ? [{ value: keep, label: kept.value?.name ?? '' }]
      : []),
    ...held.map(({ id, name, quantity: count }) => ({
      value: id,
      label: count > 1 ? `${name} (${figure(count)})` : name,
    })),
  ])

  $effect(() => {
    const loaded = holding.value?.id === holderId
    if (loaded && !options.some(({ value }) => value === itemId)) itemId = options[0]?.value
  })
</script>

{#if options.length > 0}
  <div class="columns">
    <SelectField {label} name="itemId" {options} bind:value={itemId} />
    <NumberField label="How many" name="quantity" min={1} bind:value={quantity} />
  </div>
{:else if holding.value}
  <p class="soft">{holding.value.name} has no items. Choose another holder.</p>
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 100px;
  }
</style>
