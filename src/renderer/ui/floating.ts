import { isRepeatedPress } from './repeats.ts'

/**
 * Props for the button that opens a menu or a popover. A screen may have hundreds of
 * triggers, so they are plain buttons, and the popup is created only when it opens.
 */
export function triggerProps(
  popup: 'menu' | 'dialog',
  open: boolean,
  toggle: (trigger: HTMLElement, event: MouseEvent) => void,
): Record<string, unknown> {
  return {
    'aria-haspopup': popup,
    'aria-expanded': open,
    onclick: (event: MouseEvent) => toggle(event.currentTarget as HTMLElement, event),
  }
}

/** Props that anchor a popup to its trigger, and return the focus there when it closes. */
export function anchoredTo(trigger: HTMLElement): Record<string, unknown> {
  return {
    customAnchor: trigger,
    collisionPadding: 8,
    // The trigger's own click closes it. Closing it here as well would open it again.
    onInteractOutside: (event: Event) => {
      if (isRepeatedPress() || trigger.contains(event.target as Node)) event.preventDefault()
    },
    onCloseAutoFocus: (event: Event) => {
      event.preventDefault()
      if (document.activeElement === document.body) trigger.focus({ preventScroll: true })
    },
  }
}
