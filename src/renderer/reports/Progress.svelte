<script lang="ts">
  import { polled } from '../backend/polled.svelte.ts'
  import Working from '../ui/Working.svelte'

  const progress = polled('reports.progress')
</script>

{#if progress.value}<div class="floating"><Working {...progress.value} /></div>{/if}

<style>
  div {
    position: absolute;
    top: 40%;
    left: calc(50% - 150px);
    width: 300px;
    padding: var(--space-4);
  }
</style>
