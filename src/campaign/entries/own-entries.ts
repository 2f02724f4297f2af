// Adding, changing and removing the GM's own entries.
import { z } from 'zod'
import { openWords } from '../../markdown/open-text.ts'
import { keyOfName } from '../../rules/library/catalogue.ts'
import {
  ENTRY_KINDS,
  ENTRY_SCHEMAS,
  type Entry,
  type EntryKind,
} from '../../rules/library/schema.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Fault } from '../../rules/ruleset/check.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { ownEntries, ownIfAny, rowFor, tableOf, type Own } from '../library/own.ts'
import { withPlanAdopting, withPlanFollowing } from '../prep/ratings.ts'
import { holdsSecret } from '../records/secret-names.ts'

const ofKind = <Kind extends EntryKind>(kind: Kind) =>
  z.object({ kind: z.literal(kind), entry: ENTRY_SCHEMAS[kind] })

export const newEntry = z.discriminatedUnion('kind', [
  ofKind('monsters'),
  ofKind('gear'),
  ofKind('spells'),
  ofKind('magic'),
])
export const entryEdit = z.intersection(z.object({ id: rowId }), newEntry)
export const whichOwn = z.object({ kind: z.enum(ENTRY_KINDS), id: rowId })

const ONLY_OPEN =
  'Players may see this, so it cannot hold a secret or a link. Keep those in a note of the same name'

function* wordsIn(value: unknown, path: Fault['path']): Generator<[Fault['path'], string]> {
  if (typeof value === 'string') yield [path, value]
  else if (value && typeof value === 'object')
    for (const [key, part] of Object.entries(value)) yield* wordsIn(part, [...path, key])
}

/** A monster's name reaches the log, and any other entry's figures reach a player's sheet. */
export function secretsIn(kind: EntryKind, entry: Entry): Fault[] {
  const isHidden = kind === 'monsters' ? holdsSecret : (text: string) => openWords(text) !== text
  const open = kind === 'monsters' ? { name: entry.name } : { ...entry, facts: undefined }
  return [...wordsIn(open, [])]
    .filter(([, text]) => isHidden(text))
    .map(([path]) => ({ path, message: ONLY_OPEN }))
}

/** The GM's entries that have this very name. */
function ownNamesakes(campaign: Campaign, kind: EntryKind, name: string): Own[] {
  return ownEntries(campaign, kind)
    .answering(name)
    .filter((own) => keyOfName(own.name) === keyOfName(name))
}

function refuseUnfit(campaign: Campaign, kind: EntryKind, entry: Entry, id?: number): void {
  const [secret] = secretsIn(kind, entry)
  if (secret) throw new Refusal('invalid', `${secret.message}.`, `entry.${secret.path.join('.')}`)
  const namesakes = ownNamesakes(campaign, kind, entry.name)
  const [other] = namesakes.some((own) => own.id === id) ? [] : namesakes
  if (!other) return
  const message = `You already have “${other.name}”. Change that one, or choose another name.`
  throw new Refusal('invalid', message, 'entry.name')
}

/** Only a monster has `notes`. */
export function insertEntry(
  { store }: Campaign,
  kind: EntryKind,
  entry: Entry,
  notes = '',
): number {
  const more = kind === 'monsters' ? { notes } : { kind }
  return store.insert(tableOf(kind), { ...rowFor(kind, entry), ...more })
}

export function replaceEntry(
  campaign: Campaign,
  kind: EntryKind,
  id: number,
  entry: Entry,
  notes?: string,
): void {
  const update = (): void =>
    campaign.store.update(tableOf(kind), id, { ...rowFor(kind, entry), notes })
  if (kind === 'monsters') withPlanFollowing(campaign, id, update)
  else update()
}

function ownOf(campaign: Campaign, kind: EntryKind, id: number): Own {
  return found(ownIfAny(campaign, kind, id), 'entry')
}

export function addEntry(
  campaign: Campaign,
  { kind, entry }: z.output<typeof newEntry>,
): { id: number } {
  refuseUnfit(campaign, kind, entry)
  campaign.describe(`Added ${entry.name} to the library`)
  const insert = (): number => insertEntry(campaign, kind, entry)
  return { id: kind === 'monsters' ? withPlanAdopting(campaign, insert) : insert() }
}

export function editEntry(
  campaign: Campaign,
  { kind, id, entry }: z.output<typeof entryEdit>,
): void {
  campaign.describe(`Changed ${ownOf(campaign, kind, id).name} in the library`)
  refuseUnfit(campaign, kind, entry, id)
  replaceEntry(campaign, kind, id, entry)
}

export function removeEntry(campaign: Campaign, { kind, id }: z.output<typeof whichOwn>): void {
  campaign.describe(`Removed ${ownOf(campaign, kind, id).name} from the library`)
  campaign.store.remove(tableOf(kind), id)
}
