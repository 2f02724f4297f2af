<script lang="ts">
  import Overruled from '../../advancement/Overruled.svelte'
  import { reopeningHref } from '../../advancement/reopening.ts'
  import type { CharacterView } from '../../characters/view.ts'
  import SessionLink from '../../links/SessionLink.svelte'
  import Button from '../../ui/Button.svelte'
  import Capped from '../../ui/Capped.svelte'

  let { id, episodes }: { id: number; episodes: CharacterView['story'] } = $props()
</script>

<Capped items={episodes.toReversed()}>
  {#snippet children(shown)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="stack" tabindex="0" aria-label="Latest first">
      {#each shown as episode, place (place)}
        {const { title, level, details, overrules, session } = $derived(episode)}
        {const href = $derived(reopeningHref(id, episode))}
        <li class={{ level }}>
          <div class="row spread">
            <h3>{title}</h3>
            {#if href}<Button small variant="quiet" {href} aria-label="Reopen {title}">
                Reopen
              </Button>{/if}
          </div>
          {#each details as detail, n (n)}<p class="soft">{detail}</p>{/each}
          {#each overrules ?? [] as reason, n (n)}
            <Overruled {reason} />
          {/each}
          <SessionLink {session} />
        </li>
      {/each}
    </ol>
  {/snippet}
</Capped>

<style>
  .row {
    align-items: baseline;
  }
  ol {
    gap: 0;
  }
  li {
    position: relative;
    margin-left: 4px;
    padding: 0 0 var(--space-4) var(--space-4);
    border-left: 1px solid var(--line);
  }
  li:last-child {
    border-color: transparent;
  }
  li::before {
    position: absolute;
    top: 6px;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--line-strong);
    content: '';
  }
  .level::before {
    background: var(--gold-fill);
  }
</style>
