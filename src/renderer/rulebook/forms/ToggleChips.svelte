<script lang="ts">
  import Chip from '../../ui/Chip.svelte'
  import type { Option } from '../../ui/types.ts'

  interface Props {
    label: string
    value: string[]
    options: Option<string>[]
  }

  let { label, value = $bindable(), options }: Props = $props()

  const id = $props.id()

  function toggle(ticked: string): void {
    value = value.includes(ticked) ? value.filter((had) => had !== ticked) : [...value, ticked]
  }
</script>

<div class="stack" role="group" aria-labelledby={id} style:--gap="var(--space-1)">
  <span {id} class="small">{label}</span>
  <div class="row wrap" style:--gap="var(--space-1)">
    {#each options as option (option.value)}
      <Chip pressed={value.includes(option.value)} onclick={() => toggle(option.value)}>
        {option.label}
      </Chip>
    {/each}
  </div>
</div>

<style>
  span {
    font-weight: 550;
  }
</style>
