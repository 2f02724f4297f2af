import { on } from 'svelte/events'

const TEXT = 'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio])'
const CONTROL = 'a, button, input, label, select, summary, [role=menuitem]'

let isRepeat = false

/** Whether the latest press of the mouse was the second of a double click, or a later one. */
export function isRepeatedPress(): boolean {
  return isRepeat
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * `{@attach ignoreRepeats}` makes a double click, or an Enter that is held down, one action,
 * whatever has come under the pointer or the focus meanwhile. A control that is meant to be
 * clicked in runs, such as a stepper, stands within `data-repeats`.
 */
export function ignoreRepeats(page: HTMLElement): () => void {
  let first: Element | undefined

  const isInRun = (target: Element): boolean =>
    target.closest('[data-repeats]')?.contains(first ?? null) ?? false

  function onmousedown(event: MouseEvent): void {
    const target = event.target as Element
    isRepeat = event.detail > 1
    if (!isRepeat) return void (first = target)
    // A double click still selects a word. Anywhere else it would only move the focus.
    const selects = target.closest(TEXT) ?? (target === first && !target.closest(CONTROL))
    if (!selects && !isInRun(target)) swallow(event)
  }

  function onclick(event: MouseEvent): void {
    if (event.detail > 1 && !isInRun(event.target as Element)) swallow(event)
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, repeat, target } = event
    if (key === 'Enter' && repeat && !(target as HTMLElement).isContentEditable) swallow(event)
  }

  const stops = [
    on(page, 'mousedown', onmousedown, { capture: true }),
    on(page, 'click', onclick, { capture: true }),
    on(page, 'keydown', onkeydown, { capture: true }),
  ]
  return () => stops.forEach((stop) => stop())
}
