<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import Button from './Button.svelte'

  /** The foot of a list that has `count` things in all, and draws the first `limit`. */
  let { count, limit = $bindable() }: { count: number; limit: number } = $props()

  const BATCH = 60
</script>

{#if count > limit}
  <div>
    <Button small onclick={() => (limit += BATCH)}>
      Show more ({figure(count - limit)} left)
    </Button>
  </div>
{/if}
