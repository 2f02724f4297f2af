// Taking the GM's own entries from one campaign to another.
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { keyOfName } from '../../rules/library/catalogue.ts'
import { parseLibrary, writeLibrary, type LibraryFile } from '../../rules/library/file.ts'
import { ENTRY_KINDS, type Entry, type EntryKind } from '../../rules/library/schema.ts'
import { statBlockOf } from '../../rules/library/stat-block.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted, listed } from '../../wording/words.ts'
import { allMonsters } from '../bestiary/monsters.ts'
import type { Campaign } from '../campaign.ts'
import { ownEntries } from '../library/own.ts'
import { withPlanAdopting } from '../prep/ratings.ts'
import { insertEntry, replaceEntry, secretsIn } from './own-entries.ts'

export const entriesFile = z.object({
  yaml: z.string(),
  fileName: z.string().trim().min(1).max(255).default('The file'),
})
export const entriesImport = entriesFile.extend({
  /** What to do with the campaign's entries that the file has otherwise. Needed if there are any. */
  namesakes: z.enum(['keep', 'replace']).optional(),
})

type Filed = Entry & { notes?: string }

/** An entry of the file, and the campaign's of its name. */
interface Arrival {
  kind: EntryKind
  entry: Filed
  fate: 'new' | 'same' | 'differs'
  id?: number
}

/** The names in a file, by what the campaign has of each. */
export interface ImportPreview extends Record<Arrival['fate'], string[]> {
  /** Those with a rating or a price that this game cannot read. */
  asWritten: string[]
}

const MOST_NAMED = 10

function ownAsFiled(campaign: Campaign, kind: EntryKind): { id: number; entry: Filed }[] {
  const monsters = kind === 'monsters' ? allMonsters(campaign) : []
  const notes = new Map(monsters.map(({ id, notes }) => [id, { notes }]))
  return ownEntries(campaign, kind).all.map(({ id, ...entry }) => ({
    id,
    entry: { ...entry, ...notes.get(id) },
  }))
}

export function exportEntries(campaign: Campaign): string {
  const lists = ENTRY_KINDS.map(
    (kind) => [kind, ownAsFiled(campaign, kind).map((own) => own.entry)] as const,
  )
  if (lists.every(([, entries]) => entries.length === 0))
    throw new Refusal('invalid', 'You have no entries of your own yet. Add one first.')
  return writeLibrary(Object.fromEntries(lists) as LibraryFile)
}

/** Each of the campaign's entries is matched once, and first with its equal, since monsters may share a name. */
function arrivalsOf(campaign: Campaign, kind: EntryKind, entries: Filed[]): Arrival[] {
  const unmatched = Map.groupBy(ownAsFiled(campaign, kind), ({ entry }) => keyOfName(entry.name))
  const take = (entry: Filed, fits: (own: Filed) => boolean): number | undefined => {
    const namesakes = unmatched.get(keyOfName(entry.name)) ?? []
    const at = namesakes.findIndex((own) => fits(own.entry))
    return at < 0 ? undefined : namesakes.splice(at, 1)[0]?.id
  }
  const equals = entries.map((entry) => take(entry, (own) => isDeepStrictEqual(own, entry)))
  return entries.map((entry, n) => {
    const id = equals[n] ?? take(entry, () => true)
    return { kind, entry, id, fate: equals[n] ? 'same' : id ? 'differs' : 'new' }
  })
}

function arrivalsIn(
  campaign: Campaign,
  { yaml, fileName }: z.output<typeof entriesFile>,
): Arrival[] {
  const file = parseLibrary(yaml, fileName, (read) =>
    ENTRY_KINDS.flatMap((kind) =>
      read[kind].flatMap((entry, n) =>
        secretsIn(kind, entry).map((fault) => ({ ...fault, path: [kind, n, ...fault.path] })),
      ),
    ),
  )
  return ENTRY_KINDS.flatMap((kind) => arrivalsOf(campaign, kind, file[kind]))
}

function previewOf({ rules }: Campaign, arrivals: Arrival[]): ImportPreview {
  const names = (fits: (one: Arrival) => unknown): string[] =>
    arrivals.filter(fits).map(({ entry }) => entry.name)
  return {
    new: names(({ fate }) => fate === 'new'),
    same: names(({ fate }) => fate === 'same'),
    differs: names(({ fate }) => fate === 'differs'),
    asWritten: names(({ kind, entry }) => statBlockOf(rules, kind, entry).doubt),
  }
}

export function previewEntries(
  campaign: Campaign,
  file: z.output<typeof entriesFile>,
): ImportPreview {
  return previewOf(campaign, arrivalsIn(campaign, file))
}

export function importEntries(
  campaign: Campaign,
  { namesakes, ...file }: z.output<typeof entriesImport>,
): ImportPreview & { imported: number } {
  const arrivals = arrivalsIn(campaign, file)
  const preview = previewOf(campaign, arrivals)
  const { differs } = preview
  if (differs.length > 0 && !namesakes) {
    const more = differs.length > MOST_NAMED ? [`${differs.length - MOST_NAMED} more`] : []
    const names = listed([...differs.slice(0, MOST_NAMED), ...more])
    const message = `${file.fileName} has other figures for ${names}. Say whether to keep yours or replace them.`
    throw new Refusal('ambiguous', message, 'namesakes')
  }
  const taken = arrivals.filter(
    ({ fate }) => fate === 'new' || (fate === 'differs' && namesakes === 'replace'),
  )
  withPlanAdopting(campaign, () => {
    for (const { kind, id, entry: filed } of taken) {
      const { notes, ...entry } = filed
      if (id) replaceEntry(campaign, kind, id, entry, notes)
      else insertEntry(campaign, kind, entry, notes)
    }
  })
  campaign.describe(`Imported ${counted(taken.length, 'entry', 'entries')} from ${file.fileName}`)
  return { ...preview, imported: taken.length }
}
