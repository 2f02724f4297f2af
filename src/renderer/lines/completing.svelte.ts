import { live } from '../backend/live.svelte.ts'
import type { ProposedKind } from './readings.ts'

export interface Completing {
  readonly label: string
  readonly lines: string[]
  readonly chosen: string | undefined
  /** For the field, given the id of its `Completions`. */
  aria(id: string): Record<string, string | undefined>
  /** Moves `chosen` on an arrow key. */
  onkeydown(event: KeyboardEvent): void
}

/** The whole lines that a half-typed one may become, and the one that the arrow keys are on. */
export function completing(kind: () => ProposedKind, text: () => string): Completing {
  const isFoes = $derived(/foes/i.test(kind()))
  const typed = $derived(text().trim() ? { text: text() } : undefined)
  const foes = live('bestiary.complete', () => (isFoes ? typed : undefined))
  const items = live('library.complete', () =>
    isFoes || !typed ? undefined : { ...typed, isBought: kind() === 'purchase' },
  )
  const lines = $derived((isFoes ? foes : items).value?.filter((line) => line !== text()) ?? [])
  let chosen = $state<string>()

  $effect(() => {
    void text()
    chosen = undefined
  })

  return {
    get label() {
      return isFoes ? 'Known foes' : 'Known items'
    },
    get lines() {
      return lines
    },
    get chosen() {
      return chosen
    },
    aria: (id) => ({
      'aria-controls': lines.length > 0 ? id : undefined,
      'aria-activedescendant': chosen && `${id}-${lines.indexOf(chosen)}`,
    }),
    onkeydown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
      if (!step || lines.length === 0) return
      event.preventDefault()
      const choices = [undefined, ...lines]
      chosen = choices.at((choices.indexOf(chosen) + step) % choices.length)
    },
  }
}
