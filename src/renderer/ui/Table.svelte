<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    /** The `th` cells. */
    head?: Snippet
    /** The `tr` rows. */
    children: Snippet
    /** Below the rows and inside the frame, such as the line that adds one. */
    footer?: Snippet
  }

  let { label, head, children, footer }: Props = $props()
</script>

<div class="frame">
  <table aria-label={label}>
    {#if head}<thead><tr>{@render head()}</tr></thead>{/if}
    <tbody>{@render children()}</tbody>
  </table>
  {#if footer}<div class="footer stack">{@render footer()}</div>{/if}
</div>

<style>
  .frame {
    position: relative;
    flex: none;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    --cell-padding: var(--space-3);
    @media (width < 960px) {
      --cell-padding: var(--space-2);
    }
  }
  table :global {
    :where(th, td) {
      height: 32px;
      padding: 2px var(--cell-padding);
    }
    :where(th) {
      font-weight: 600;
    }
    :where(th:not(.number)) {
      text-align: left;
    }
    :where(thead th) {
      border-bottom: 1px solid var(--line);
      color: var(--ink-soft);
      font-size: var(--text-sm);
      font-weight: 500;
      white-space: nowrap;
    }
    :where(tr + tr) {
      border-top: 1px solid var(--line);
    }
    :where(tbody tr:hover) {
      background: color-mix(in srgb, var(--wash) 35%, transparent);
    }
    :where(.actions) {
      width: 0;
      padding-inline: 0 var(--space-1);
      white-space: nowrap;
    }
  }
  .footer {
    gap: var(--space-1);
    padding: var(--space-1);
  }
</style>
