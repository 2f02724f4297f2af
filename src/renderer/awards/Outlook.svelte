<script lang="ts">
  import type { SharerView } from '../../campaign/awards/sharer.ts'
  import { figure } from '../../wording/words.ts'

  /** Where an award leaves someone who survived it. */
  let { sharer, settled }: { sharer: SharerView; settled: boolean } = $props()

  const { progress, reaches, reachesTitle } = $derived(sharer)
</script>

{#if reaches}
  <strong class="good number">
    {#if reachesTitle}{settled ? 'Made' : 'Makes'} {reachesTitle}
    {:else}{settled ? 'Reached' : 'Reaches'} level {reaches}{/if}
  </strong>
{:else if progress.earned > progress.level}
  <span class="good number">Level {progress.earned} is waiting</span>
{:else if progress.heldBack}
  <span>Waits: {progress.heldBack}</span>
{:else if progress.atTop}
  <span class="number">Top level</span>
{:else if progress.next !== null}
  <span class="number">{figure(progress.next - progress.xp)} to go</span>
{/if}
