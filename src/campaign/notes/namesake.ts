import { openWords } from '../../markdown/open-text.ts'
import { Catalogue } from '../../rules/library/catalogue.ts'
import { stemOf } from '../../wording/names.ts'
import type { Campaign } from '../campaign.ts'

/** Vaults number their files to keep them in order, as in "2 - Bless". */
const NUMBERING = /^\d+[a-z]?\s*[-–—.]\s*/

interface Titled {
  id: number
  title: string
}

/** Notes by what they are about, so that "Ape, White" is the note on white apes. */
export function byTitle(
  notes: Titled[],
): Catalogue<{ id: number; name: string; aliases: string[] }> {
  return new Catalogue(
    notes.map(({ id, title }) => {
      const name = openWords(title)
      return { id, name, aliases: [name.replace(NUMBERING, '')] }
    }),
  )
}

/** The id of the note whose title is a name. */
export function noteTitled({ store }: Campaign, name: string): number | undefined {
  // SQLite folds only ASCII, so it can rule out only a title that is nothing else.
  const notes = store.all<Titled>(
    'SELECT id, title FROM note WHERE instr(lower(title), ?) OR length(title) < octet_length(title) ORDER BY id',
    stemOf(name),
  )
  return byTitle(notes).named(name)?.id
}
