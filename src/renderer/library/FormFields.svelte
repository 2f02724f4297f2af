<script lang="ts">
  import Checkbox from '../ui/Checkbox.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import TextField from '../ui/TextField.svelte'
  import type { FormField, Values } from './form.ts'

  /** `within` is where the values go in the command's input. */
  let {
    rows,
    values = $bindable(),
    within = 'entry',
  }: { rows: FormField[][]; values: Values; within?: string } = $props()
</script>

{#each rows as fields (fields)}
  <div class="columns">
    {#each fields as { key, label, as, hint } (key)}
      {const field = $derived({ label, hint, name: `${within}.${key}` })}
      {#if as === 'tick'}
        <Checkbox {label} bind:checked={() => Boolean(values[key]), (to) => (values[key] = to)} />
      {:else if as === 'number'}
        <NumberField
          {...field}
          bind:value={() => values[key] as number | null, (to) => (values[key] = to ?? null)}
        />
      {:else}
        <TextField
          {...field}
          bind:value={() => String(values[key]), (to) => (values[key] = to ?? '')}
        />
      {/if}
    {/each}
  </div>
{/each}
