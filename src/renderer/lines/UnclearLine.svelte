<script lang="ts">
  import type { Snippet } from 'svelte'
  import Chip from '../ui/Chip.svelte'
  import type { HeldLine } from './proposals.svelte.ts'

  interface Props {
    doubt: HeldLine
    onanswer: (line: string) => unknown
    /** Above the question, such as the line itself. */
    children?: Snippet
    /** In the corner, after the readings in the order of focus. */
    aside?: Snippet
  }

  let { doubt, onanswer, children, aside }: Props = $props()
</script>

<div class="question stack" role="group" aria-label="Unclear: {doubt.line}">
  {@render children?.()}
  <p role="status">{doubt.question}</p>
  {#if doubt.readings.length > 0}
    <div class="row wrap">
      {#each doubt.readings as reading (reading)}
        <Chip onclick={() => onanswer(reading)}>{reading}</Chip>
      {/each}
    </div>
  {/if}
  {#if aside}<div class="aside">{@render aside()}</div>{/if}
</div>

<style>
  .question {
    position: relative;
    gap: 6px;
    padding: var(--space-2) var(--space-6) var(--space-2) var(--space-2);
    border-radius: var(--radius);
    background: var(--gold-wash);
    overflow-wrap: anywhere;
  }
  .aside {
    position: absolute;
    inset: var(--space-1) 0 auto auto;
  }
</style>
