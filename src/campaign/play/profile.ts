// A character's portrait and notes.
import { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { found, shortText } from '../inputs.ts'
import { characterName } from '../records/characters.ts'
import { whose } from './rows.ts'

export const notesEdit = whose.extend({
  notes: z.string().max(200_000, 'Keep these notes to 200,000 characters, and link to a note.'),
})
/** The name that `pictures.add` gave, or null for none. */
export const portraitChoice = whose.extend({ picture: shortText.nullable() })

export interface Profile {
  /** The name of a picture. */
  portrait: string | null
  /** Markdown. */
  notes: string
}

export function profileOf({ store }: Campaign, characterId: number): Profile {
  const sql = "SELECT nullif(portrait, '') AS portrait, notes FROM character WHERE id = ?"
  return found(store.get<Profile>(sql, characterId), 'character')
}

export function portraitOf({ store }: Campaign, characterId: number): string | null {
  return store.value<string>('SELECT portrait FROM character WHERE id = ?', characterId) || null
}

export function writeNotes(
  campaign: Campaign,
  { characterId, notes }: z.output<typeof notesEdit>,
): void {
  const name = characterName(campaign, characterId)
  campaign.store.update('character', characterId, { notes })
  campaign.describe(`Wrote the notes on ${name}`, `character notes ${characterId}`)
}

export function setPortrait(
  campaign: Campaign,
  { characterId, picture }: z.output<typeof portraitChoice>,
): void {
  const { store } = campaign
  const name = characterName(campaign, characterId)
  if (picture) found(store.value('SELECT 1 FROM kept_picture WHERE name = ?', picture), 'picture')
  store.update('character', characterId, { portrait: picture ?? '' })
  campaign.describe(picture ? `Gave ${name} a portrait` : `Removed the portrait of ${name}`)
}
