import { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { characterName } from '../records/characters.ts'

/** With no character, they are the party's. */
export const whoseGoals = z.object({ characterId: rowId.nullable().default(null) })
export const goalsEdit = whoseGoals.extend({ goals: z.string().max(20_000) })

export function goalsOf({ store }: Campaign, { characterId }: z.output<typeof whoseGoals>): string {
  if (characterId === null) return store.value<string>('SELECT goals FROM campaign') ?? ''
  return found(
    store.value<string>('SELECT goals FROM character WHERE id = ?', characterId),
    'character',
  )
}

export function writeGoals(
  campaign: Campaign,
  { characterId, goals }: z.output<typeof goalsEdit>,
): void {
  const whose = characterId === null ? 'the party' : characterName(campaign, characterId)
  campaign.store.update(characterId === null ? 'campaign' : 'character', characterId ?? 1, {
    goals,
  })
  campaign.describe(`Wrote the goals of ${whose}`, `goals ${characterId}`)
}
