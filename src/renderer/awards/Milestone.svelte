<script lang="ts">
  import type { AwardView } from '../../campaign/awards/view.ts'
  import type { SessionView } from '../../campaign/sessions/view.ts'
  import { act } from '../backend/act.ts'
  import InlineText from '../ui/InlineText.svelte'

  let { session, award }: { session: SessionView; award: AwardView } = $props()

  const elsewhere = $derived(award.milestones.filter((name) => name !== session.milestone))

  function mark(name: string): Promise<unknown> {
    return act('awards.markMilestone', { sessionId: session.id, milestone: name || null })
  }
</script>

<div class="stack">
  <div class="name">
    <InlineText
      label="Milestone"
      placeholder="Name a milestone"
      value={session.milestone ?? ''}
      oncommit={mark}
    />
  </div>
  {#each elsewhere as name, n (n)}<p class="soft">On this expedition: {name}</p>{/each}
  <p class="small soft">
    {#if award.milestones.length === 0}
      A quest done, a great foe beaten, a return to rest. Without one, nobody levels.
    {:else}
      Those who are ticked gain a level{award.milestones.length > 1 ? ' for each' : ''}.
    {/if}
  </p>
</div>

<style>
  .stack {
    gap: var(--space-1);
  }
  .name {
    color: var(--gold);
    font: 700 var(--text-lg) var(--font-text);
  }
</style>
