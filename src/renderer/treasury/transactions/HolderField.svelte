<script lang="ts">
  import SelectField from '../../ui/SelectField.svelte'
  import { inOrder, OUTSIDE } from '../holders/holders.ts'
  import type { Holder } from '../types.ts'

  interface Props {
    label: string
    name: string
    holders: Holder[]
    /** The label for someone outside the party, if that can be chosen. */
    outside?: string
    value: number
  }

  let { label, name, holders, outside, value = $bindable() }: Props = $props()

  const options = $derived([
    ...inOrder(holders, value).map((holder) => ({
      value: holder.id,
      label: holder.status === 'dead' ? `${holder.name} (dead)` : holder.name,
    })),
    ...(outside ? [{ value: OUTSIDE, label: outside }] : []),
  ])
  const chosen = $derived(holders.find(({ id }) => id === value))
</script>

<SelectField {label} {name} {options} hint={chosen && `Has ${chosen.coinText}`} bind:value />
