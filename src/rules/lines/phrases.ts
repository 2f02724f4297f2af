import type { Fraction } from '../exact.ts'
import type { Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { spanning, type Span } from './tokens.ts'

export type Meaning =
  | { kind: 'sum'; money: Money }
  /** A count is marked as one, as in "x3". A number may yet be a count, a price or a size. */
  | { kind: 'count' | 'number'; value: Fraction }
  | { kind: 'per'; noun: string }
  | { kind: 'each' | 'total' | 'worth' | 'roughly' | 'magic' | 'mundane' }
  | { kind: 'word' | 'mark' | 'dice' }

/** Some tokens of a treasure line that mean one thing together. */
export type Phrase = Span & { text: string } & Meaning

export type Priced = Phrase & { kind: 'sum' }

/** The part of a line that speaks of one thing. */
export interface Clause {
  rules: Ruleset
  line: string
  span: Span
  phrases: Phrase[]
}

/** The phrases of one kind. */
export function only<Kind extends Phrase['kind']>(
  phrases: Phrase[],
  kind: Kind,
): (Phrase & { kind: Kind })[] {
  return phrases.filter((phrase): phrase is Phrase & { kind: Kind } => phrase.kind === kind)
}

export function has(phrases: Phrase[], ...kinds: Phrase['kind'][]): boolean {
  return phrases.some(({ kind }) => kinds.includes(kind))
}

export function indexIn(phrases: Phrase[], { start }: Span): number {
  return phrases.findIndex((phrase) => phrase.start === start)
}

export function spanOf(phrases: Phrase[]): Span {
  return spanning(phrases[0] ?? { start: 0, end: 0 }, phrases.at(-1))
}
