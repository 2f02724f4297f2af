import type { Books } from '../ledger/books.ts'
import type { Kind } from '../records/event-details.ts'
import type { StoryEvent } from '../records/events.ts'
import type { Career } from './career.ts'

/** What follows from one kind of event. */
export interface Effects<K extends Kind> {
  /** What it does to its character. */
  advance?(career: Career, event: StoryEvent<K>): void
  /** What it does to the ledger. */
  post?(books: Books, event: StoryEvent<K>): void
}
