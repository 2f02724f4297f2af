<script lang="ts">
  import Kbd from '../ui/Kbd.svelte'

  /** Known foes that fit a half-typed one. The field keeps the focus, and moves `chosen`. */
  interface Props {
    id: string
    lines: string[]
    chosen: string | undefined
    onchoose: (line: string) => unknown
  }

  let { id, lines, chosen, onchoose }: Props = $props()
</script>

<div {id} role="listbox" aria-label="Known foes">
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
</div>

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
