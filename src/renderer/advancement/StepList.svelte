<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import type { Step } from './steps.ts'

  interface Props {
    steps: Step[]
    /** Undefined on the Review step. */
    current: Step | undefined
    onshow: (step: Step | undefined) => void
  }

  let { steps, current, onshow }: Props = $props()

  /** A step that could be left empty is not ticked until the GM has passed it. */
  const reached = $derived(current ? steps.indexOf(current) : steps.length)
</script>

<nav aria-label="Steps">
  <ol class={['row wrap', { many: steps.length > 6 }]}>
    {#each [...steps, undefined] as step, n (step?.id)}
      {const done = $derived(step?.done && (step.gains.length > 0 || n < reached))}
      {const title = $derived(step?.title ?? 'Review')}
      <li>
        <button
          type="button"
          class="row"
          {title}
          aria-current={step === current ? 'step' : undefined}
          onclick={() => onshow(step)}
        >
          <span class={['mark small', { done }]} aria-hidden="true">
            {#if done}<Check />{:else}{n + 1}{/if}
          </span>
          <span class="title">{title}</span>
          {#if done}<span class="visually-hidden">(done)</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
</nav>

<style>
  ol {
    gap: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  button {
    gap: 6px;
    margin-bottom: -1px;
    padding-block: var(--space-2);
    border-bottom: 2px solid transparent;
    color: var(--ink-soft);
    font-weight: 550;
  }
  button:hover,
  [aria-current] {
    color: var(--ink);
  }
  [aria-current] {
    border-color: var(--accent);
  }
  .mark {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--wash);
  }
  .done {
    background: var(--good-wash);
    color: var(--good);
  }
  /* A long list would take three lines from a small window. */
  @media (width < 1200px) {
    .many {
      column-gap: var(--space-3);
    }
    .many button:not([aria-current]) .title {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
