import { counted, listed } from '../../wording/words.ts'
import { addMonster } from '../bestiary/monsters.ts'
import type { Campaign } from '../campaign.ts'
import { whoAmong } from '../names.ts'
import { keepPicture } from '../notes/pictures.ts'
import { addNote } from '../notes/writing.ts'
import { seatPlayer } from '../party/players.ts'
import { record } from '../records/events.ts'
import { awardPlace } from '../records/order.ts'
import type { Candidate, CharacterEntry, NoteEntry, SessionEntry } from './entries.ts'
import { filterCandidates, taken, type Taken, type Terms } from './filtering.ts'
import { remember, type Made } from './fingerprints.ts'
import { addTreasure, bringIn } from './treasure.ts'

const NOUNS = [
  ['character', 'character'],
  ['loot', 'row of loot', 'rows of loot'],
  ['monster', 'monster'],
  ['note', 'note'],
  ['session', 'session'],
] as const

/** "4 characters and 42 notes". */
export function tally(candidates: Candidate[]): string {
  const counts = NOUNS.flatMap(([kind, one, many]) => {
    const { length } = taken(candidates, kind)
    return length > 0 ? counted(length, one, many) : []
  })
  return listed(counts) || 'nothing'
}

/** Everyone is named before anyone joins, since an employer may come later in the sheet. */
function addCharacters(campaign: Campaign, rows: Taken<CharacterEntry>[]): void {
  const { store } = campaign
  const named = rows.map((row) => {
    const { name, player } = row.entry
    return {
      ...row,
      id: store.insert('character', { name, player_id: seatPlayer(campaign, player) }),
    }
  })
  const called = whoAmong(store.all<{ id: number; name: string }>('SELECT id, name FROM character'))
  for (const { id, fingerprint, entry } of named) {
    const { role, employer, status, opening, coins, gear } = entry
    const purse = store.insert('account', { kind: 'purse', character_id: id })
    const master = employer ? called(employer)?.id : undefined
    const post = { role, employerId: master === id ? null : (master ?? null), apprentice: false }
    record(campaign, 'join', { ...post, opening, coins }, { characterId: id })
    for (const goods of gear) bringIn(campaign, goods, purse, 'Starting gear')
    if (status !== 'active') record(campaign, 'status', { status }, { characterId: id })
    remember(store, fingerprint, ['character', id])
  }
}

function addProse(campaign: Campaign, entry: NoteEntry | SessionEntry): Made {
  const { title, body } = entry
  for (const picture of entry.pictures) keepPicture(campaign, picture)
  if (entry.kind === 'session') {
    const session = { number: entry.number, title, played_on: entry.playedOn, recap: body }
    const sessionId = campaign.store.insert('session', session)
    // The roster's XP already counts it, so it is settled with nothing to award.
    record(campaign, 'award', {}, { sessionId, at: awardPlace(entry.number) })
    return ['session', sessionId]
  }
  const { folder, tags, aliases, noteKind: kind } = entry
  return ['note', addNote(campaign, { title, body, folder, tags, aliases, kind }).id]
}

/** Adds all that the campaign takes of the candidates, and leaves each marked with its fate. */
export function addImport(campaign: Campaign, candidates: Candidate[], terms: Terms): void {
  filterCandidates(campaign, candidates, terms)
  // Characters come before the loot that they hold, and before the sessions that they played.
  addCharacters(campaign, taken(candidates, 'character'))
  for (const { entry, fingerprint } of [
    ...taken(candidates, 'note'),
    ...taken(candidates, 'session'),
  ]) {
    remember(campaign.store, fingerprint, addProse(campaign, entry))
  }
  for (const { entry, fingerprint } of taken(candidates, 'monster')) {
    const { name, rating, hp, ac, notes } = entry
    const { id } = addMonster(campaign, { name, rating, hp, ac, notes })
    remember(campaign.store, fingerprint, ['monster', id])
  }
  addTreasure(campaign, taken(candidates, 'loot'), terms)
  campaign.describe(`Imported ${tally(candidates)}`)
}
