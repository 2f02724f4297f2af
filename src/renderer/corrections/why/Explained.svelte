<script lang="ts">
  import type { Snippet } from 'svelte'
  import Popover from '../../ui/Popover.svelte'

  interface Props {
    /** The figure with its unit, such as "4,512 XP". */
    label: string
    /** Drawn only once it is opened. */
    lines: Snippet
    /** Below the lines, such as a form that changes the figure. */
    footer?: Snippet
    children: Snippet
  }

  let { label, lines, footer, children }: Props = $props()
</script>

<Popover label="What makes {label}" width={420}>
  {#snippet trigger(props)}
    <button {...props} type="button" aria-label="{label}, explain">{@render children()}</button>
  {/snippet}
  <h2 class="caps">What makes {label}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="lines stack" tabindex="0" role="group" aria-label="Lines">{@render lines()}</div>
  {@render footer?.()}
</Popover>

<style>
  /* Above the link that covers a card. */
  button {
    position: relative;
    z-index: 1;
    border-radius: 2px;
    text-decoration: underline dotted var(--line-strong) max(1px, 0.05em);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.25em;
  }
  button::after {
    position: absolute;
    inset: -3px -6px;
    content: '';
  }
  button:hover,
  button[aria-expanded='true'] {
    color: var(--accent);
  }
  .lines {
    max-height: 50vh;
    margin: -6px calc(-1 * var(--space-3));
    padding: 0 var(--space-3) 6px;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
