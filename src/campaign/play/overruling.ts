import { z } from 'zod'
import { overruling } from '../../rules/figures/figure.ts'
import { everyFigure } from '../../rules/figures/figures.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { characterName } from '../records/characters.ts'
import { figuresFor } from './outfit.ts'
import { put, whose } from './rows.ts'

export const newOverruling = whose.extend(overruling.shape)
export const whichFigure = newOverruling.pick({ characterId: true, key: true })

function labelOf(
  campaign: Campaign,
  { characterId, key }: z.output<typeof whichFigure>,
): string | undefined {
  return everyFigure(figuresFor(campaign, characterId)).find((each) => each.key === key)?.label
}

export function overrule(campaign: Campaign, input: z.output<typeof newOverruling>): void {
  const { characterId, key, ...word } = input
  const [name, label] = [characterName(campaign, characterId), labelOf(campaign, input)]
  if (!label) throw new Refusal('not-found', `${name} has no such figure on their sheet.`, 'key')
  put(campaign.store, 'overruling', { character_id: characterId, key }, word)
  campaign.describe(`Overruled “${label}” for ${name}`)
}

export function followRules(campaign: Campaign, input: z.output<typeof whichFigure>): void {
  const { characterId, key } = input
  const [name, label] = [characterName(campaign, characterId), labelOf(campaign, input)]
  campaign.store.run('DELETE FROM overruling WHERE character_id = ? AND key = ?', characterId, key)
  campaign.describe(`Went back to the rules for “${label ?? 'a figure'}” for ${name}`)
}
