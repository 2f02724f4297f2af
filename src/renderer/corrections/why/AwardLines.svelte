<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem'
  import Sparkles from '@lucide/svelte/icons/sparkles'
  import Swords from '@lucide/svelte/icons/swords'
  import { figure } from '../../../wording/words.ts'
  import { live } from '../../backend/live.svelte.ts'
  import SessionLink from '../../links/SessionLink.svelte'
  import Loaded from '../../ui/Loaded.svelte'

  let { sessionId }: { sessionId: number } = $props()

  const ICONS = { loot: Gem, foe: Swords, bonus: Sparkles }

  const view = live('why.award', () => ({ sessionId }))
</script>

<Loaded {view}>
  {#snippet children(sources)}
    <div class="stack" style:--gap="var(--space-1)">
      {#each sources as { session, lines } (session.id)}
        {#if sources.length > 1}<SessionLink {session} />{/if}
        <ul class="stack small" style:--gap="3px" aria-label="From session {session.number}">
          {#each lines as { kind, text, xp }, n (n)}
            {const Glyph = $derived(ICONS[kind])}
            <li class="row">
              <Glyph class="soft" />
              <span class="text">{text}</span>
              <span class={['number', { soft: !xp }]}>
                {#if xp === null}
                  not yet {kind === 'foe' ? 'rated' : 'valued'}
                {:else}{xp === 0 ? 'no' : figure(xp)} XP{/if}
              </span>
            </li>
          {:else}
            <li class="soft">No loot and no foes.</li>
          {/each}
        </ul>
      {/each}
    </div>
  {/snippet}
</Loaded>

<style>
  .text {
    flex: 1;
    min-width: 0;
  }
</style>
