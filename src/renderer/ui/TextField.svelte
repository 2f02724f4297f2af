<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import Field from './Field.svelte'
  import HiddenWords from './HiddenWords.svelte'
  import type { FieldProps } from './types.ts'

  type Props = FieldProps &
    Omit<HTMLInputAttributes, 'value' | 'type'> & {
      value?: string | null
      type?: 'text' | 'search' | 'date'
    }

  let { label, name, hint, error, hideLabel, value = $bindable(), ...rest }: Props = $props()
</script>

<Field {label} {name} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <input autocomplete="off" {...rest} {...control} bind:value />
    {#if rest.type !== 'search'}<HiddenWords text={value ?? ''} />{/if}
  {/snippet}
</Field>
