<script lang="ts">
  import { Tooltip } from 'bits-ui'
  import { live } from '../backend/live.svelte.ts'
  import CardFace from './CardFace.svelte'

  /** One that the keyboard opened lets the pointer through to what it covers. */
  let { anchor, isByKey }: { anchor: HTMLElement; isByKey: boolean } = $props()

  const id = $props.id()
  const card = live('library.card', () => JSON.parse(anchor.dataset.card ?? '{}'))

  // Above or below a row it would cover the next rows, to which the pointer may be going.
  const side = $derived(
    anchor.closest('tr, li') && innerWidth - anchor.getBoundingClientRect().right > 400
      ? 'right'
      : 'top',
  )

  $effect(() => {
    const described = isByKey && card.value ? document.activeElement : null
    if (!described || described.hasAttribute('aria-describedby')) return
    described.setAttribute('aria-describedby', id)
    return () => described.removeAttribute('aria-describedby')
  })
</script>

{#if card.value}
  <Tooltip.Provider disableHoverableContent>
    <Tooltip.Root open>
      <Tooltip.Portal>
        <Tooltip.Content
          {id}
          role="tooltip"
          class={['hover-card floating', isByKey && 'by-key']}
          customAnchor={anchor}
          {side}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          escapeKeydownBehavior="defer-otherwise-ignore"
          interactOutsideBehavior="defer-otherwise-ignore"
        >
          <CardFace card={card.value} />
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  </Tooltip.Provider>
{/if}

<style>
  :global(.hover-card) {
    z-index: 35;
    width: min(380px, 100vw - 16px);
    max-height: min(460px, var(--bits-floating-available-height));
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  :global(.hover-card:not(.by-key)) {
    pointer-events: auto !important;
  }
  :global(:has(> .hover-card.by-key)),
  :global(.hover-card.by-key) {
    pointer-events: none !important;
  }
</style>
