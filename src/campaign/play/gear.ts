import { z } from 'zod'
import { PLACES } from '../../rules/figures/kit.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { purseOf } from '../records/accounts.ts'
import { characterName } from '../records/characters.ts'
import { itemOf } from '../records/items.ts'
import { put, whose } from './rows.ts'

export const placing = whose.extend({ itemId: rowId, place: z.enum(PLACES) })
export const coinsCarried = whose.extend({
  /** Null for as many as the rules suppose. */
  coins: z.int('Give a whole number of coins').min(0).max(1e9).nullable(),
})

/** For a command that also brings the item, and so knows that they hold it. */
export function placeItem(
  { store }: Campaign,
  { characterId, itemId, place }: z.output<typeof placing>,
): void {
  put(store, 'gear_place', { character_id: characterId, item_id: itemId }, { place })
}

export function moveItem(campaign: Campaign, move: z.output<typeof placing>): void {
  const { store } = campaign
  const { characterId, itemId, place } = move
  const [owner, item] = [characterName(campaign, characterId), itemOf(campaign, itemId).name]
  const isHeld = store.value(
    'SELECT quantity > 0 FROM derived_goods WHERE account_id = ? AND item_id = ?',
    purseOf(store, characterId),
    itemId,
  )
  if (!isHeld)
    throw new Refusal('invalid', `${owner} does not have ${item}. Hand it over first.`, 'itemId')
  placeItem(campaign, move)
  campaign.describe(`Marked ${item} as ${place} by ${owner}`)
}

export function carryCoins(
  campaign: Campaign,
  { characterId, coins }: z.output<typeof coinsCarried>,
): void {
  const owner = characterName(campaign, characterId)
  put(campaign.store, 'play_state', { character_id: characterId }, { coins_carried: coins })
  campaign.describe(
    `Had ${owner} carry ${coins === null ? 'pocket money' : counted(coins, 'coin')}`,
  )
}
