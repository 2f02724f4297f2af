<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Need } from '../../campaign/overview/needs.ts'
  import { figure } from '../../wording/words.ts'
  import { offerUndo } from '../backend/undo.ts'
  import IconButton from '../ui/IconButton.svelte'
  import type { NeedKind } from './need-kinds.ts'

  let { kind, needs }: { kind: NeedKind; needs: Need[] } = $props()

  const FEW = 4
  const MORE = 50

  let most = $state(FEW)
  // One more row takes no more room than the button that would show it.
  const shown = $derived(needs.length > most + 1 ? needs.slice(0, most) : needs)

  async function waive(need: Need): Promise<void> {
    if (await kind.waive?.run(need)) await offerUndo()
  }
</script>

{#each shown as need, n (n)}
  <li class="row">
    <a class="row" href={kind.href(need, needs)}>
      <span
        class="seal"
        style:color={kind.tone && `var(--${kind.tone})`}
        style:background={kind.tone && `var(--${kind.tone}-wash)`}
      >
        <kind.icon />
      </span>
      <span class="words row wrap">
        <span class="text">{need.text}</span>
        <span class="soft truncate">{need.detail}</span>
      </span>
      <span class="action row">{kind.action}<ChevronRight /></span>
    </a>
    {#if kind.waive}
      <IconButton icon={Check} label={kind.waive.label} onclick={() => waive(need)} />
    {/if}
  </li>
{/each}
{#if shown.length < needs.length}
  <li>
    <button class="soft" onclick={() => (most += MORE)}>
      {figure(needs.length - shown.length)} more like this…
    </button>
  </li>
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
  button {
    padding-left: 44px;
  }
  a:hover,
  button:hover {
    background: color-mix(in srgb, var(--wash) 35%, transparent);
  }
  .seal {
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
