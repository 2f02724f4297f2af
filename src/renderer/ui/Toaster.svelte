<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import X from '@lucide/svelte/icons/x'
  import { dismiss, toasts, type Toast } from '../toasts/toasts.svelte.ts'
  import Button from './Button.svelte'
  import IconButton from './IconButton.svelte'

  const SHOWN_MS = 7000

  function expire(toast: Toast, element: HTMLElement): () => void {
    const timer = setInterval(() => {
      if (!toast.tone && !element.matches(':hover, :focus-within')) dismiss(toast)
    }, SHOWN_MS)
    return () => clearInterval(timer)
  }

  function run(toast: Toast): void {
    dismiss(toast)
    toast.action?.run()
  }
</script>

<section class="toasts stack" aria-label="Messages" aria-live="polite">
  {#each toasts() as toast (toast)}
    <div class={['toast spine row', toast.tone]} {@attach (element) => expire(toast, element)}>
      {#if toast.tone}<CircleAlert />{/if}
      <p>{toast.message}</p>
      {#if toast.action}<Button small onclick={() => run(toast)}>{toast.action.label}</Button>{/if}
      <IconButton icon={X} label="Dismiss" onclick={() => dismiss(toast)} />
    </div>
  {/each}
</section>

<style>
  .toasts {
    --gap: var(--space-2);
    position: fixed;
    z-index: 30;
    bottom: var(--space-4);
    left: 50%;
    align-items: center;
    translate: -50%;
    pointer-events: none;
  }
  .toast {
    max-width: 520px;
    padding: 6px 6px 6px var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    pointer-events: auto;
  }
  .error {
    --ink-soft: var(--ink);
    background: #7d1d1d;
  }
  p {
    min-width: 0;
    white-space: pre-line;
  }
</style>
