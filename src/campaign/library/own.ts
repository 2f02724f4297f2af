// The GM's own entries. They are looked up in the file, since a bestiary may hold thousands.
import { findByName, keyOfName, type Entries, type Listed } from '../../rules/library/catalogue.ts'
import { ENTRY_SCHEMAS, type Entry, type EntryKind } from '../../rules/library/schema.ts'
import { withoutDefaults } from '../../rules/ruleset/defaults.ts'
import { begins, stemOf } from '../../wording/names.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'

export type Own<Kind extends EntryKind = EntryKind> = Listed<Kind> & { id: number }

/** What an entry keeps as JSON. A monster's rating, HP and AC have columns. */
const FIGURES = {
  monsters: ENTRY_SCHEMAS.monsters.omit({ name: true, rating: true, hp: true, ac: true }),
  gear: ENTRY_SCHEMAS.gear.omit({ name: true }),
  spells: ENTRY_SCHEMAS.spells.omit({ name: true }),
  magic: ENTRY_SCHEMAS.magic.omit({ name: true }),
}

export const tableOf = (kind: EntryKind): string =>
  kind === 'monsters' ? 'monster' : 'library_entry'

/** The columns that hold an entry. */
export function rowFor(kind: EntryKind, entry: Entry): Record<string, string> {
  const { name, aliases } = entry
  return {
    ...('rating' in entry && { rating: entry.rating, hp: entry.hp, ac: entry.ac }),
    name,
    words: keyOfName(name),
    alias_words: aliases.length > 0 ? `|${aliases.map(keyOfName).join('|')}|` : '',
    figures: JSON.stringify(withoutDefaults(FIGURES[kind], entry)),
  }
}

const rowsOf = (kind: EntryKind): string =>
  kind === 'monsters' ? 'monster WHERE' : `library_entry WHERE kind = '${kind}' AND`

function ownWhere<Kind extends EntryKind>(
  { store }: Campaign,
  kind: Kind,
  condition: string,
  ...parameters: unknown[]
): Own<Kind>[] {
  const columns = kind === 'monsters' ? 'id, name, rating, hp, ac' : 'id, name'
  return store
    .all<{ id: number; figures: string }>(
      `SELECT ${columns}, figures FROM ${rowsOf(kind)} ${condition}`,
      ...parameters,
    )
    .sort((a, b) => a.id - b.id)
    .map(
      ({ figures, ...row }) =>
        ({ ...row, ...(FIGURES[kind].parse(fromJson(figures)) as object) }) as Own<Kind>,
    )
}

export function ownIfAny<Kind extends EntryKind>(
  campaign: Campaign,
  kind: Kind,
  id: number | null,
): Own<Kind> | undefined {
  return ownWhere(campaign, kind, 'id = ?', id)[0]
}

/** More than this fit only a word or a letter, for which the shortest names are the likeliest. */
const MOST_ALIKE = 200

export function ownEntries<Kind extends EntryKind>(
  campaign: Campaign,
  kind: Kind,
): Entries<Own<Kind>> {
  const where = (condition: string, ...parameters: unknown[]): Own<Kind>[] =>
    ownWhere(campaign, kind, condition, ...parameters)
  const answering = (name: string): Own<Kind>[] =>
    findByName(name, [
      (key) => where('words = ?', key),
      (key) => where(`alias_words != '' AND instr(alias_words, ?)`, `|${key}|`),
    ])
  return {
    get all() {
      return where('1')
    },
    answering,
    named: (name) => answering(name)[0],
    like(typed) {
      const fits = begins(typed)
      const ids = campaign.store
        .all<{ id: number; keys: string }>(
          `SELECT id, words || alias_words AS keys FROM ${rowsOf(kind)} instr(words || alias_words, ?)`,
          stemOf(typed),
        )
        .filter(({ keys }) => keys.split('|').some(fits))
        .sort((a, b) => a.keys.length - b.keys.length)
        .slice(0, MOST_ALIKE)
        .map(({ id }) => id)
      return where('id IN (SELECT value FROM json_each(?))', JSON.stringify(ids))
    },
  }
}
