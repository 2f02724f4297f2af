<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import IconButton from '../ui/IconButton.svelte'

  const conditions = live('conditions.list', () => ({}))
</script>

<details>
  <summary class="caps">Conditions</summary>
  <p class="small soft">{conditions.value?.usual.join(', ')}.</p>
  {#each conditions.value?.added ?? [] as name (name)}
    <div class="row spread small">
      {name}
      <IconButton
        icon={X}
        label="Remove {name}"
        onclick={() => act('conditions.remove', { name })}
      />
    </div>
  {/each}
  <p class="small soft">To add another, type it as an order and press Tab.</p>
</details>

<style>
  summary {
    line-height: 24px;
    cursor: pointer;
  }
</style>
