<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import type { Needs } from '../../campaign/overview/needs.ts'
  import { live } from '../backend/live.svelte.ts'
  import Loaded from '../ui/Loaded.svelte'
  import Section from '../ui/Section.svelte'
  import { NEED_KINDS } from './need-kinds.ts'
  import NeedRows from './NeedRows.svelte'

  const view = live('overview.needs')
  const kinds = Object.keys(NEED_KINDS) as (keyof Needs)[]
</script>

<Section title="What needs me?">
  <Loaded {view}>
    {#snippet children(needs)}
      {#if kinds.some((kind) => needs[kind].length > 0)}
        <ul aria-label="What needs me">
          {#each kinds as kind (kind)}<NeedRows
              kind={NEED_KINDS[kind]}
              needs={needs[kind]}
            />{/each}
        </ul>
      {:else}
        <p class="row soft"><Check class="good" /> Nothing is waiting for you.</p>
      {/if}
    {/snippet}
  </Loaded>
</Section>

<style>
  ul,
  p {
    margin: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
    list-style: none;
  }
  p {
    padding: var(--space-3);
  }
</style>
