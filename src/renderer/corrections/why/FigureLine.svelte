<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { WhyLine } from '../../../campaign/corrections/why.ts'
  import SessionLink from '../../links/SessionLink.svelte'
  import AwardLines from './AwardLines.svelte'

  let { line }: { line: WhyLine } = $props()

  const { why, amount, aside, session, shared } = $derived(line)
  let open = $state(false)
</script>

<li class="stack">
  <div class="line row spread">
    <div class="words">
      {#if shared}
        <button type="button" class="row" aria-expanded={open} onclick={() => (open = !open)}>
          {why}
          {#if open}<ChevronDown />{:else}<ChevronRight />{/if}
        </button>
      {:else}{why}{/if}
      <SessionLink {session} />
    </div>
    <div class="number">
      <strong>{amount}</strong>
      <p class="soft small">{aside}</p>
    </div>
  </div>
  {#if open && session}<div class="sources"><AwardLines sessionId={session.id} /></div>{/if}
</li>

<style>
  li {
    gap: var(--space-1);
    padding-block: 6px;
    border-top: 1px solid var(--line);
  }
  .line {
    align-items: baseline;
  }
  .words {
    min-width: 0;
  }
  .words :global(a) {
    display: inline-block;
    min-height: 24px;
    margin-bottom: -6px;
  }
  button {
    gap: 2px;
    min-height: 24px;
    outline-offset: 0;
  }
  button:hover {
    color: var(--accent);
  }
  .sources {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper);
  }
</style>
