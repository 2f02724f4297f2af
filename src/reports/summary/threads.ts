import { notesWhere, viewNote } from '../../campaign/notes/note.ts'
import type { Reader } from '../edition.ts'

/** So that an ordinary session still fits two pages. */
const MOST_THREADS = 8

export interface Threads {
  listed: { title: string; opening: string; secret: boolean }[]
  more: number
}

/** Those that are open today, newest first. */
export function threadsFor(reader: Reader, most = MOST_THREADS): Threads {
  const { campaign } = reader
  const open = notesWhere(campaign, "kind = 'thread' AND NOT closed ORDER BY id DESC").filter(
    (card) => reader.sees(card),
  )
  return {
    listed: open.slice(0, most).map((card) => ({
      title: card.title,
      opening: reader.opening(viewNote(campaign, card).body),
      secret: !card.shared,
    })),
    more: Math.max(0, open.length - most),
  }
}
