<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Field from './Field.svelte'
  import NumberInput from './NumberInput.svelte'
  import type { FieldProps } from './types.ts'

  type Props = FieldProps & ComponentProps<typeof NumberInput>

  let { label, name, hint, error, hideLabel, value = $bindable(), ...rest }: Props = $props()

  let fault = $state<string>()
</script>

<Field {label} {name} {hint} error={fault ?? error} {hideLabel}>
  {#snippet children(control)}
    <NumberInput {...rest} {...control} onfault={(found) => (fault = found)} bind:value />
  {/snippet}
</Field>
