<script lang="ts">
  import Button from './Button.svelte'
  import { formatNumber } from './format.ts'

  /** The foot of a list that has `count` things in all, and draws the first `limit`. */
  let { count, limit = $bindable() }: { count: number; limit: number } = $props()

  const BATCH = 60
</script>

{#if count > limit}
  <div>
    <Button small onclick={() => (limit += BATCH)}>
      Show more ({formatNumber(count - limit)} left)
    </Button>
  </div>
{/if}
