import { notesOldestFirst, SHELVES, viewNote, type Note } from '../../campaign/notes/note.ts'
import type { Picture } from '../../campaign/players/audience.ts'
import { oneByOne } from '../../campaign/progress.ts'
import { keptPicturesIn } from '../../markdown/file-names.ts'
import type { ExportContext } from './context.ts'

/** Oldest first. Players do not know a note's folder, so theirs are filed by kind. */
export function notesFor({ campaign, isGm, tell }: ExportContext): Note[] {
  const cards = notesOldestFirst(campaign)
  return oneByOne(tell, 'Reading the notes', cards, (card) => {
    const note = viewNote(campaign, card)
    return isGm ? note : { ...note, folder: SHELVES[note.kind] }
  })
}

/** The pictures that these texts name, and no others. */
export function picturesIn({ pictures }: ExportContext, texts: string[]): Promise<Picture[]> {
  const names = new Set(texts.flatMap(keptPicturesIn))
  return pictures([...names].sort())
}
