import type { Basket } from '../../../campaign/creation/shopping.ts'
import { PAUSE_MS, toHeld, type Confirmed, type HeldLine } from '../../lines/proposals.svelte.ts'

/** The lines of a list that are not sure. One that is new waits for a pause in the typing. */
export function doubtsIn(
  text: () => string,
  lines: () => Basket['lines'],
): { readonly held: HeldLine[] } {
  let pausedAt = $state(text())
  let shown: HeldLine[] = []

  $effect(() => {
    const typed = text()
    const pause = setTimeout(() => (pausedAt = typed), PAUSE_MS)
    return () => clearTimeout(pause)
  })

  // One that is on show stays as it is, with the GM's changes to its fields.
  const held = $derived.by(() => {
    const doubts = lines().flatMap((reading, at, all) => {
      const { line } = reading
      if (reading.sure || all.findIndex((other) => other.line === line) < at) return []
      const fresh = pausedAt === text()
      return shown.find((each) => each.line === line) ?? (fresh ? toHeld(reading) : [])
    })
    return (shown = doubts)
  })

  return {
    get held() {
      return held
    },
  }
}

/** A list with some of its lines put as the GM confirmed them, or else taken out. */
export function rewritten(
  lines: Basket['lines'],
  held: HeldLine[],
  { text, typed }: Confirmed,
): string {
  const inPlaceOf = (line: string): string[] =>
    text.split('\n').filter((sure, n) => sure && (!typed || typed[n] === line))
  return lines
    .flatMap(({ line }) => (held.some((each) => each.line === line) ? inPlaceOf(line) : line))
    .map((line) => `${line}\n`)
    .join('')
}
