import { notesWhere, SHELVES, viewNote, type Note } from '../../campaign/notes/note.ts'
import { pictureBytes } from '../../campaign/notes/pictures.ts'
import { oneByOne } from '../../campaign/progress.ts'
import type { Commission } from './commission.ts'

/**
 * Oldest first. Sharing a note shares its title and its words. Its folder, tags and aliases are
 * how the GM files it, and "Cultists/Brother Sedge" would tell all, so players get it by its kind.
 */
export function notesFor({ campaign, isGm, prose, tell }: Commission): Note[] {
  const cards = notesWhere(campaign, `${isGm ? '1' : 'shared'} ORDER BY id`)
  return oneByOne(tell, 'Reading the notes', cards, (card) => {
    const note = viewNote(campaign, card)
    if (isGm) return note
    return { ...note, body: prose(note.body), folder: SHELVES[note.kind], tags: [], aliases: [] }
  })
}

/** The pictures that these texts name, and no others. */
export function picturesIn(
  { campaign }: Commission,
  texts: string[],
): [name: string, bytes: Buffer][] {
  const names = new Set(texts.flatMap((text) => text.match(/[\da-f]{32}\.[a-z]+/g) ?? []))
  return [...names].sort().flatMap((name) => {
    const bytes = pictureBytes(campaign, name)
    return bytes ? [[name, bytes]] : []
  })
}
