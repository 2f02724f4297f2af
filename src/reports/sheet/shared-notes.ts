// A library holds no rules text, so a sheet has the GM's own, from the notes that they have shared.
import { byTitle } from '../../campaign/notes/namesake.ts'
import { sharedNotes, viewNote } from '../../campaign/notes/note.ts'
import type { Block } from '../../markdown/document.ts'
import { openWords } from '../../markdown/open-text.ts'
import type { ReportContext } from '../context.ts'

export interface SharedNote {
  name: string
  body: Block[]
}

/**
 * The shared note of each name that has one. It does not ask where a link would lead, since a
 * hidden namesake might take that link and so give itself away.
 */
export function sharedNotesOn(names: string[], context: ReportContext): SharedNote[] {
  if (names.length === 0) return []
  const { campaign } = context
  const notes = byTitle(sharedNotes(campaign))
  const byNote = Map.groupBy(names, (name) => notes.named(openWords(name)))
  return [...byNote].flatMap(([note, [name = '']]) => {
    const body = note ? context.prose(viewNote(campaign, note).body, `The note “${note.name}”`) : []
    return body.length > 0 ? { name, body } : []
  })
}
