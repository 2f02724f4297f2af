<script lang="ts">
  import type { SharerView } from '../../campaign/awards/sharer.ts'
  import { figure } from '../../wording/words.ts'
  import { levelText } from './levels.ts'

  /** A survivor's progress after an award: a new level, or the XP still needed. */
  let { sharer, settled }: { sharer: SharerView; settled: boolean } = $props()

  const { progress, reaches } = $derived(sharer)
</script>

{#if reaches}
  <strong class="good number">{levelText(sharer, settled)}</strong>
{:else if progress.earned > progress.level}
  <span class="good number">{levelText(sharer, settled)}</span>
{:else if progress.heldBack}
  <span>Held back: {progress.heldBack}</span>
{:else if progress.atTop}
  <span class="number">Top level</span>
{:else if progress.next !== null}
  <span class="number">{figure(progress.next - progress.xp)} to go</span>
{/if}
