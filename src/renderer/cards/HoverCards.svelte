<script lang="ts">
  import HoverCard from './HoverCard.svelte'

  /** The window's one hover card. It shows the subject of any element that has `cardOn`. */
  const OPEN_MS = 450
  /** Long enough for the pointer to cross to the card. */
  const CLOSE_MS = 150

  let shown = $state.raw<{ anchor: HTMLElement; isByKey: boolean }>()
  /** What is shown, or about to be. */
  let wanted: HTMLElement | null = null
  let waiting: ReturnType<typeof setTimeout> | undefined

  const isInCard = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('.hover-card') !== null

  function want(anchor: HTMLElement | null, isByKey = false): void {
    if (anchor === wanted) return
    wanted = anchor
    clearTimeout(waiting)
    waiting = setTimeout(
      () => {
        if (anchor !== shown?.anchor) shown = anchor?.isConnected ? { anchor, isByKey } : undefined
      },
      anchor ? OPEN_MS : CLOSE_MS,
    )
  }

  const anchorOf = ({ target }: Event): HTMLElement | null =>
    target instanceof Element ? target.closest('[data-card]') : null

  // Not `pointerover`, which also comes when something is drawn under a pointer at rest.
  function onpointermove(event: PointerEvent): void {
    if (event.buttons === 0) want(isInCard(event) ? (shown?.anchor ?? null) : anchorOf(event))
  }

  function onfocusin(event: FocusEvent): void {
    if (!isInCard(event) && (event.target as Element).matches(':focus-visible'))
      want(anchorOf(event), true)
  }

  /** It stays away until the pointer or the focus has left, and come back. */
  function hide(event: Event): void {
    if (event.type !== 'keydown' && isInCard(event)) return
    clearTimeout(waiting)
    shown = undefined
    if (event.type === 'hashchange') wanted = null
  }
</script>

<svelte:window onhashchange={hide} />
<svelte:document
  {onpointermove}
  {onfocusin}
  onpointerdowncapture={hide}
  onkeydowncapture={hide}
  onwheelcapture={hide}
/>

{#if shown}{#key shown}<HoverCard {...shown} />{/key}{/if}
