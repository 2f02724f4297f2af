<script lang="ts">
  import type { Snippet } from 'svelte'
  import Notice from './Notice.svelte'
  import { startSubmission } from './submission.svelte.ts'

  interface Props {
    /** Use `call` here: what it throws is shown at the field that it names, or else below. */
    onsubmit: () => unknown
    children: Snippet
    actions?: Snippet
  }

  let { onsubmit, children, actions }: Props = $props()

  const submission = startSubmission()

  /** A browser submits on Enter in a text field, but not in a list. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    const { key, target, currentTarget: form } = event
    if (key !== 'Enter' || !(target instanceof HTMLSelectElement)) return
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (!form.querySelector('[type=submit]:disabled')) form.requestSubmit()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  {onkeydown}
  class="stack"
  aria-busy={submission.busy}
  oninput={() => submission.clear()}
  onsubmit={(event) => {
    event.preventDefault()
    submission.run(event.currentTarget, onsubmit)
  }}
>
  {@render children()}
  {#if submission.error}<Notice tone="error">
      <span style:white-space="pre-line">{submission.error}</span>
    </Notice>{/if}
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
</form>

<style>
  .actions {
    justify-content: flex-end;
    margin-top: var(--space-2);
  }
</style>
