<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { Icon } from './types.ts'

  let {
    icon: Glyph,
    label,
    ...rest
  }: HTMLButtonAttributes & { icon: Icon; label: string } = $props()
</script>

<button {...rest} type="button" aria-label={label} data-tip><Glyph /></button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: var(--radius);
    outline-offset: -1px;
    color: var(--ink-soft);
    vertical-align: middle;
  }
  button:hover:enabled,
  button[aria-expanded='true'] {
    background: var(--wash);
    color: var(--ink);
  }
</style>
