import type { Input } from '../../api/table.ts'
import { leafOf } from '../../markdown/links.ts'
import { act } from '../backend/act.ts'
import { go } from '../navigation/router.svelte.ts'
import { noteHref } from './notes.ts'

/** The title and folder for a link's missing note: "Places/Mill" is Mill, in Places. */
export function titleAndFolder(target: string): { title: string; folder: string } {
  return { title: leafOf(target), folder: target.slice(0, target.lastIndexOf('/') + 1) }
}

/** Adds a note and opens it, at whichever of its title and its body is still to write. */
export async function createNote(note: Input<'notes.add'> = {}): Promise<void> {
  const added = await act('notes.add', note)
  if (added) go(`${noteHref(added.value)}?begin=${note.title ? 'body' : 'title'}`)
}
