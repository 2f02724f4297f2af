<script lang="ts">
  import type { Snippet } from 'svelte'

  /** One of the large figures at the head of a sheet. */
  let { label, children, below }: { label: string; children: Snippet; below?: Snippet } = $props()
</script>

<div class="tile">
  <dt class="caps">{label}</dt>
  <dd>
    <div class="value">{@render children()}</div>
    {@render below?.()}
  </dd>
</div>

<style>
  .tile {
    flex: 1 0 auto;
    max-width: 260px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
  }
  .value {
    font: 700 1.5rem / 1.3 var(--font-text);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }
  .value :global(small) {
    color: var(--ink-soft);
    font-size: var(--text-prose);
    font-weight: 500;
  }
</style>
