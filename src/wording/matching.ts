import { folded, unjoined } from './folding.ts'

/** Whether every typed word is somewhere in the text, ignoring case, accents, apostrophes and hyphens. */
export function matches(typed: string, text: string): boolean {
  const within = unjoined(folded(text))
  return unjoined(folded(typed))
    .split(/\s+/)
    .every((word) => within.includes(word))
}

let collator: Intl.Collator | undefined

/** "Room 2" comes before "Room 10". */
export function alphabetically(a: string, b: string): number {
  // Made when first needed, since it costs a command a few milliseconds.
  return (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a, b)
}
