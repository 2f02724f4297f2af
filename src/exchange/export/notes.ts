import { notesOldestFirst, SHELVES, viewNote, type Note } from '../../campaign/notes/note.ts'
import { oneByOne } from '../../campaign/progress.ts'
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
export function picturesIn(
  { picture }: ExportContext,
  texts: string[],
): [name: string, bytes: Buffer][] {
  const names = new Set(texts.flatMap((text) => text.match(/[\da-f]{32}\.[a-z]+/g) ?? []))
  return [...names].sort().flatMap((name) => {
    const bytes = picture(name)
    return bytes ? [[name, bytes]] : []
  })
}
