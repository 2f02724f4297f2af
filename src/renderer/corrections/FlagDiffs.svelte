<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import FlagOff from '@lucide/svelte/icons/flag-off'
  import type { FlagShift } from '../../campaign/corrections/consequences.ts'
  import Capped from '../ui/Capped.svelte'

  let { flags }: { flags: FlagShift[] } = $props()

  const TURNS = {
    appears: { icon: Flag, tone: 'danger', words: 'New flag' },
    stays: { icon: Flag, tone: 'gold', words: 'Still flagged' },
    clears: { icon: FlagOff, tone: 'good', words: 'Cleared' },
  }
</script>

<Capped items={flags}>
  {#snippet children(shown)}
    <ul class="stack" aria-label="Flags">
      {#each shown as { turn, text, chapter }, n (n)}
        {const { icon: Glyph, tone, words } = $derived(TURNS[turn])}
        <li class="row" style:background="var(--{tone}-wash)">
          <strong class="row" style:color="var(--{tone})"><Glyph /> {words}</strong>
          <span class="text">{text}</span>
          {#if chapter >= 0}<span class="soft number">Session {chapter}</span>{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Capped>

<style>
  ul {
    gap: var(--space-1);
  }
  li {
    align-items: flex-start;
    padding: 6px var(--space-3);
    border-radius: var(--radius);
  }
  strong {
    flex: none;
  }
  .text {
    flex: 1;
    min-width: 0;
  }
</style>
