<script lang="ts">
  /** Such as "Mod K", where Mod is Ctrl or, on a Mac, ⌘. */
  let { keys }: { keys: string } = $props()

  const mod = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'
</script>

<kbd>{keys.replace('Mod', mod)}</kbd>

<style>
  /* On a button, it takes the button's text colour. */
  :global(.button.primary) kbd {
    color: inherit;
  }
  kbd {
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: 4px;
    color: var(--ink-soft);
    font: 500 var(--text-xs) / 1.5 var(--font-ui);
    white-space: nowrap;
  }
</style>
