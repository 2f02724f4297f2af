import { z } from 'zod'
import { byId, nothing } from '../../campaign/inputs.ts'
import { forPlayers } from '../../campaign/notes/for-players.ts'
import { listNotes, openThreads, viewNote } from '../../campaign/notes/note.ts'
import * as outline from '../../campaign/notes/outline.ts'
import { addPicture, byName, newPicture, viewPicture } from '../../campaign/notes/pictures.ts'
import * as writing from '../../campaign/notes/writing.ts'
import { command, query } from '../procedure.ts'

const some = z.object({ limit: z.int().min(1).default(8) })

export const notes = {
  'notes.list': query('Every note, without its body', nothing, listNotes),
  'notes.outline': query('The notes as a tree', outline.outlineView, outline.outline),
  'notes.branchesAbove': query(
    'Where a note is in the tree',
    outline.noteInOutline,
    outline.branchesAbove,
  ),
  'notes.filings': query('The folders or tags in use', outline.filingField, outline.filingsInUse),
  'notes.get': query('A note', byId, viewNote),
  'notes.forPlayers': query("What players may read of a note's body", byId, (campaign, input) => ({
    body: forPlayers(campaign, viewNote(campaign, input).body),
  })),
  'notes.openThreads': query('The threads not yet closed', some, openThreads),
  'notes.add': command('Add a note', writing.newNote, writing.addNote),
  'notes.addMany': command('Add many notes in one step', writing.newNotes, writing.addNotes),
  'notes.edit': command(
    'Rename, file, tag, share or close a note',
    writing.noteEdit,
    writing.editNote,
  ),
  'notes.write': command("Save a note's body", writing.bodyEdit, writing.writeNote),
  'notes.remove': command('Delete a note', byId, writing.removeNote),
  'notes.moveFolder': command('Rename or move a folder', writing.folderMove, writing.moveFolder),

  'pictures.add': command('Keep a picture in the campaign', newPicture, addPicture),
  'pictures.get': query("A picture's bytes", byName, viewPicture),
}
