<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import type { Need } from '../../campaign/overview/needs.ts'
  import { figure } from '../../wording/words.ts'
  import { offerUndo } from '../backend/undo.ts'
  import Button from '../ui/Button.svelte'
  import type { NeedKind } from './need-kinds.ts'

  let { kind, needs }: { kind: NeedKind; needs: Need[] } = $props()

  const FEW = 4
  const MORE = 50

  let most = $state(FEW)
  let isOpen = $state(false)
  const summary = $derived(needs.length > 1 ? kind.folded?.(needs) : undefined)
  // One more row takes no more room than the button that would show it.
  const shown = $derived(needs.length > most + 1 ? needs.slice(0, most) : needs)

  async function waive(need: Need): Promise<void> {
    if (await kind.waive?.run(need)) await offerUndo()
  }
</script>

{#snippet badge()}
  <span
    class="badge"
    style:color={kind.tone && `var(--${kind.tone})`}
    style:background={kind.tone && `var(--${kind.tone}-wash)`}
  >
    <kind.icon />
  </span>
{/snippet}

{#if summary}
  <li>
    <button class="row" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {@render badge()}
      <span class="words">{summary}</span>
      <span class="action row">
        {#if isOpen}Hide<ChevronUp />{:else}Show<ChevronDown />{/if}
      </span>
    </button>
  </li>
{/if}
{#if !summary || isOpen}
  {#each shown as need, n (n)}
    <li class="row">
      <a class={['row', { within: summary }]} href={kind.href(need, needs)}>
        {#if !summary}{@render badge()}{/if}
        <span class="words row wrap">
          <span class="text">{need.text}</span>
          <span class="soft truncate">{need.detail}</span>
        </span>
        <span class="action row">{kind.action}<ChevronRight /></span>
      </a>
      {#if kind.waive}<Button small onclick={() => waive(need)}>{kind.waive.label}</Button>{/if}
    </li>
  {/each}
  {#if shown.length < needs.length}
    <li>
      <button class="soft within" onclick={() => (most += MORE)}>
        {figure(needs.length - shown.length)} more like this…
      </button>
    </li>
  {/if}
{/if}

<style>
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  a,
  button {
    width: 100%;
    padding: 6px var(--space-3);
    border-radius: var(--radius-lg);
    outline-offset: -2px;
    text-align: start;
    text-decoration: none;
  }
  li:has(> a + :global(button)) {
    gap: 0;
    padding-right: var(--space-2);
  }
  a {
    min-width: 0;
    color: inherit;
  }
  .within {
    padding-left: 44px;
  }
  a:hover,
  button:hover {
    background: color-mix(in srgb, var(--wash) 35%, transparent);
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--wash);
    color: var(--ink-soft);
  }
  .text {
    min-width: 0;
  }
  .words {
    flex: 1;
    row-gap: 0;
    min-width: 0;
  }
  .action {
    flex: none;
    gap: 2px;
    color: var(--accent);
    font-weight: 500;
  }
</style>
