import type { Books } from '../ledger/books.ts'
import type { StoryEvent } from '../records/events.ts'
import type { Career } from './career.ts'

/**
 * A kind of thing that can happen, and what follows from it. Every kind that a file in
 * `events/` exports is found by `kinds.ts`.
 */
export interface EventKind<Detail = unknown> {
  kind: string
  /** What it does to its character. */
  advance?(career: Career, event: StoryEvent<Detail>): void
  /** What it does to the ledger. */
  post?(books: Books, event: StoryEvent<Detail>): void
}
