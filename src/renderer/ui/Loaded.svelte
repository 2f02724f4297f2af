<script lang="ts" generics="Value">
  import SearchX from '@lucide/svelte/icons/search-x'
  import type { Snippet } from 'svelte'
  import type { Live } from '../backend/live.svelte.ts'
  import Button from './Button.svelte'
  import EmptyState from './EmptyState.svelte'
  import Notice from './Notice.svelte'

  let { view, children }: { view: Live<Value>; children: Snippet<[Value]> } = $props()
</script>

{#if view.value !== undefined}
  {@render children(view.value)}
{:else if view.error?.code === 'not-found'}
  <EmptyState icon={SearchX} title="Not found">
    {view.error.message} If it was removed by mistake, Undo brings it back.
    {#snippet actions()}<Button onclick={() => history.back()}>Go back</Button>{/snippet}
  </EmptyState>
{:else if view.error}
  <Notice tone="error">
    {view.error.message}
    {#snippet actions()}<Button small onclick={view.refresh}>Try again</Button>{/snippet}
  </Notice>
{:else if view.loading}
  <p class="soft" role="status">Loading…</p>
{/if}

<style>
  /* Delayed, so that "Loading…" does not flash before a quick reply. */
  p {
    padding: var(--space-5);
    text-align: center;
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
