import { openThreads, viewNote } from '../../campaign/notes/note.ts'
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
  const { count, threads } = openThreads(campaign, { limit: most })
  return {
    listed: threads.map((card) => ({
      title: card.title,
      opening: reader.opening(viewNote(campaign, card).body),
      secret: !card.shared,
    })),
    more: count - threads.length,
  }
}
