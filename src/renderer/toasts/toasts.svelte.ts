import { untrack } from 'svelte'

export interface Toast {
  message: string
  /** An error stays until it is dismissed, or the campaign changes. */
  tone?: 'error'
  action?: { label: string; run: () => unknown }
}

const MOST_SHOWN = 3
/** What is raised this shortly before a campaign goes is about its going, and is not yet read. */
const UNREAD_MS = 2000

let shown = $state.raw<(Toast & { raisedAt: number })[]>([])

export function toasts(): Toast[] {
  return shown
}

export function toast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const others = untrack(() => shown).filter((other) => other.message !== message)
  shown = [...others, { message, ...options, raisedAt: Date.now() }].slice(-MOST_SHOWN)
}

function keepOnly(stays: (toast: (typeof shown)[number]) => boolean): void {
  shown = untrack(() => shown).filter(stays)
}

export function dismiss(gone: Toast): void {
  keepOnly((other) => other !== gone)
}

/** Takes down the toasts with an action, once what they offer no longer holds. */
export function withdrawOffers(): void {
  keepOnly((other) => !other.action)
}

/** Takes down what was said of the last campaign. While text is unsaved, any error may be about it. */
export function clearToasts({ isTextUnsaved }: { isTextUnsaved: boolean }): void {
  withdrawOffers()
  keepOnly(
    ({ tone, raisedAt }) =>
      (isTextUnsaved && tone === 'error') || Date.now() - raisedAt < UNREAD_MS,
  )
}
