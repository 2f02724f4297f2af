import FilePlus from '@lucide/svelte/icons/file-plus'
import { nameKey } from '../../markdown/links.ts'
import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { createNote } from '../links/new-note.ts'

export default async function noteEntries(typed: string): Promise<PaletteEntry[]> {
  const icon = FilePlus
  if (matches(typed, 'New note')) {
    return [{ group: 'Actions', label: 'New note', icon, action: () => createNote() }]
  }
  const title = typed.replace(/^new note\s+/i, '')
  if (title.length > 200 || !nameKey(title)) return []
  const [link] = await read('links.resolve', { targets: [title] })
  if (link?.place) return []
  return [
    {
      group: 'Create',
      label: `New note “${title}”`,
      icon,
      demoted: title === typed ? 'last resort' : undefined,
      action: () => createNote({ title }),
    },
  ]
}
