<script lang="ts">
  import { Dialog } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { isRepeatedPress } from './repeats.ts'

  interface Props {
    label: string
    width: number
    /** Whether a click outside leaves it open, so that a stray click loses no typing. */
    sticky?: boolean
    onclose: () => void
    children: Snippet
  }

  let { label, width, sticky, onclose, children }: Props = $props()

  let content = $state<HTMLElement | null>(null)

  /** With no field to begin in, the focus would go to Cancel, and Enter would not confirm. */
  function onOpenAutoFocus(event: Event): void {
    const submit = content?.querySelector<HTMLElement>('[type=submit]:enabled')
    if (!submit || content?.querySelector('input, select, textarea, [tabindex="0"]')) return
    event.preventDefault()
    submit.focus()
  }
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="modal-veil" />
    <Dialog.Content
      class="modal floating"
      aria-label={label}
      style="width: {width}px"
      interactOutsideBehavior={sticky ? 'ignore' : 'close'}
      onInteractOutside={(event) => isRepeatedPress() && event.preventDefault()}
      {onOpenAutoFocus}
      bind:ref={content}
    >
      {@render children()}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.modal-veil) {
    position: fixed;
    z-index: 20;
    inset: 0;
    background: light-dark(rgb(38 32 27 / 40%), rgb(0 0 0 / 60%));
  }
  :global(.modal) {
    position: fixed;
    inset: 9vh 0 auto;
    max-width: 94vw;
    max-height: 86vh;
    margin-inline: auto;
    overflow-y: auto;
    /* A field that takes the focus comes to rest clear of a dialog's buttons. */
    scroll-padding-bottom: 64px;
  }
</style>
