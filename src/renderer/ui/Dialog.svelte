<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { discard, isResumed } from '../backend/kept.svelte.ts'
  import Button from './Button.svelte'
  import Form from './Form.svelte'
  import IconButton from './IconButton.svelte'
  import Modal from './Modal.svelte'

  /** It is open while it is mounted: put it in an `{#if}`, and it starts afresh each time. */
  interface Common {
    title: string
    description?: string
    width?: number
    /** Whether a click outside leaves it open, as it always does a form. */
    sticky?: boolean
    onclose: () => void
    submitLabel?: string
    submitDisabled?: boolean
    children: Snippet
  }
  interface AsForm {
    /** Makes it a form. It closes once this resolves, and shows what `call` throws. */
    onsubmit: () => unknown
    /** Its state from `kept`, which sending or cancelling discards. Null if nothing is typed in it. */
    draft: object | null
  }
  type Props = Common & (AsForm | { onsubmit?: undefined; draft?: undefined })

  let {
    title,
    description,
    width = 460,
    sticky,
    onclose,
    onsubmit,
    draft,
    submitLabel = 'Done',
    submitDisabled,
    children,
  }: Props = $props()

  async function submit(): Promise<void> {
    const [close, sent] = [onclose, draft]
    await onsubmit?.()
    close()
    discard(sent)
  }

  function cancel(): void {
    discard(draft)
    onclose()
  }
</script>

<Modal label={title} {width} sticky={sticky || Boolean(onsubmit)} onclose={cancel}>
  <div class="dialog stack">
    <div class="heading">
      <h2>{title}</h2>
      {#if description}<p class="soft">{description}</p>{/if}
      {#if isResumed(draft)}<p class="small soft">
          What you typed before is still here. Cancel clears it.
        </p>{/if}
    </div>
    {#if onsubmit}
      <Form onsubmit={submit}>
        {@render children()}
        {#snippet actions()}
          <Button variant="quiet" onclick={cancel}>Cancel</Button>
          <Button variant="primary" type="submit" disabled={submitDisabled}>{submitLabel}</Button>
        {/snippet}
      </Form>
    {:else}
      {@render children()}
      <div class="close"><IconButton icon={X} label="Close" onclick={onclose} /></div>
    {/if}
  </div>
</Modal>

<style>
  .dialog {
    padding: var(--space-5);
  }
  /* The buttons of a long form stay in view while the rest scrolls. */
  .dialog > :global(form > .actions) {
    position: sticky;
    bottom: 0;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-5)) calc(-1 * var(--space-3));
    padding: var(--space-3) var(--space-5);
    background: var(--card);
  }
  .heading {
    display: grid;
    gap: var(--space-1);
    padding-right: var(--space-5);
  }
  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
  }
</style>
