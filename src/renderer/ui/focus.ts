/** `{@attach takeFocus}` moves the focus to an element as it appears. */
export function takeFocus(element: HTMLElement): void {
  // Deferred, so that what the focus sets off is not tracked as part of the attachment.
  queueMicrotask(() => element.focus())
}

/** Longer than any control takes to pass the focus on for itself. */
const GRACE_MS = 100

/**
 * `{@attach catchFocus}` sees that the focus is never lost. When a control goes and takes it
 * along, the nearest section that it was in gets it, or else the screen.
 */
export function recoverFocus(page: HTMLElement): () => void {
  let around: HTMLElement[] = []
  let waiting: ReturnType<typeof setTimeout> | undefined

  function note(event: FocusEvent): void {
    const sections = event.composedPath().filter((part) => part instanceof HTMLElement)
    // A dialog or a menu stands outside the screen, and hands back to where the focus was before.
    if (sections.some((part) => part.matches('main'))) {
      around = sections.filter((part) => part.matches('section'))
    }
  }

  function recover(): void {
    waiting = undefined
    if (document.activeElement !== document.body) return
    const nearest = around.find((part) => part.isConnected) ?? page.querySelector('main')
    nearest?.setAttribute('tabindex', '-1')
    nearest?.focus({ preventScroll: true })
  }

  const changes = new MutationObserver(() => {
    if (document.activeElement === document.body) waiting ??= setTimeout(recover, GRACE_MS)
  })
  changes.observe(page, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  page.addEventListener('focusin', note)
  return () => {
    changes.disconnect()
    page.removeEventListener('focusin', note)
  }
}
