<script lang="ts">
  import Kbd from '../ui/Kbd.svelte'
  import type { Completing } from './completing.svelte.ts'

  /** The lines that fit a half-typed one. The field keeps the focus. */
  interface Props {
    id: string
    known: Completing
    onchoose: (line: string) => unknown
  }

  let { id, known, onchoose }: Props = $props()

  const { label, lines, chosen } = $derived(known)
</script>

{#if lines.length > 0}<div {id} role="listbox" aria-label={label}>
    {#each lines as line, n (line)}
      <button
        id="{id}-{n}"
        type="button"
        role="option"
        class="row spread"
        tabindex="-1"
        aria-selected={line === chosen}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onchoose(line)}
      >
        <span class="truncate">{line}</span>
        {#if n === 0 && !chosen}<span aria-hidden="true"><Kbd keys="↓" /></span>{/if}
      </button>
    {/each}
  </div>{/if}

<style>
  button {
    width: 100%;
    min-height: 26px;
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    color: var(--ink-soft);
  }
  button:hover,
  button[aria-selected='true'] {
    background: var(--wash);
    color: var(--ink);
  }
</style>
