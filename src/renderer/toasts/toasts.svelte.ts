import { untrack } from 'svelte'

export interface Toast {
  message: string
  /** An error stays until it is dismissed, or the campaign changes. */
  tone?: 'error'
  action?: { label: string; run: () => unknown }
}

const MOST_SHOWN = 3
/** Toasts newer than this survive a switch of campaign: they are probably about the switch. */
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

/** Takes down a message that is no longer true. */
export function withdraw(message: string): void {
  if (untrack(() => shown).some((other) => other.message === message))
    keepOnly((other) => other.message !== message)
}

/** Takes down the toasts with an action, once what they offer no longer holds. */
export function withdrawOffers(): void {
  keepOnly((other) => !other.action)
}

/** Clears the previous campaign's toasts. Errors stay while there is unsaved text. */
export function clearToasts({ isTextUnsaved }: { isTextUnsaved: boolean }): void {
  withdrawOffers()
  keepOnly(
    ({ tone, raisedAt }) =>
      (isTextUnsaved && tone === 'error') || Date.now() - raisedAt < UNREAD_MS,
  )
}
