<script lang="ts">
  import type { Card } from '../../campaign/entries/cards.ts'
  import StatBlock from './StatBlock.svelte'
  import Written from './Written.svelte'

  let { card }: { card: Card } = $props()
</script>

<div class="stack" style:--gap="var(--space-4)">
  {#if card.block}<StatBlock block={card.block} />{/if}
  {#each card.texts as text (text.source)}<Written {text} />{/each}
</div>
