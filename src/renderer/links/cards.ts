import type { CardSubject } from '../../campaign/entries/cards.ts'

/** Spread this on any element, and hovering over it or focusing it shows its subject in place. */
export function cardOn(subject: CardSubject): Record<string, string> {
  return { 'data-card': JSON.stringify(subject) }
}
