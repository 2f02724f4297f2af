<script lang="ts">
  import { Tooltip } from 'bits-ui'

  /** The window's one tooltip. It shows the label of any element that has `data-tip`. */
  const HOVER_MS = 400

  let shown = $state.raw<{ anchor: HTMLElement; text: string | null }>()
  let waiting: ReturnType<typeof setTimeout> | undefined

  function hide(): void {
    clearTimeout(waiting)
    shown = undefined
  }

  function show({ target }: Event, selector: string, ms: number): void {
    const anchor = (target as Element).closest<HTMLElement>(selector)
    clearTimeout(waiting)
    if (anchor === shown?.anchor) return
    // The focus can move while a screen is being drawn, when no state may be set.
    waiting = setTimeout(
      () => (shown = anchor?.isConnected ? { anchor, text: anchor.ariaLabel } : undefined),
      anchor ? ms : 0,
    )
  }
</script>

<svelte:document
  onpointerover={(event) => show(event, '[data-tip]:enabled', HOVER_MS)}
  onfocusin={(event) => show(event, '[data-tip]:focus-visible', 0)}
  onpointerdowncapture={hide}
  onkeydowncapture={hide}
  onscrollcapture={hide}
/>

{#if shown}
  <Tooltip.Provider disableHoverableContent>
    <Tooltip.Root open>
      <Tooltip.Portal>
        <Tooltip.Content
          class="tooltip spine small"
          aria-hidden="true"
          customAnchor={shown?.anchor}
          sideOffset={6}
          collisionPadding={8}
          escapeKeydownBehavior="defer-otherwise-ignore"
          interactOutsideBehavior="defer-otherwise-ignore"
        >
          {shown?.text}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  </Tooltip.Provider>
{/if}

<style>
  :global(.tooltip) {
    z-index: 40;
    max-width: 300px;
    padding: 3px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    pointer-events: none;
  }
</style>
