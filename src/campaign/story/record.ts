import type { Campaign } from '../campaign.ts'
import { placeNow } from '../records/order.ts'
import type { EventKind } from './event-kind.ts'

export interface Placing {
  characterId?: number
  sessionId?: number
  /** Now, if absent. */
  at?: number
  /** Today in the world, if absent. */
  day?: number
}

export function record<Detail extends object>(
  campaign: Campaign,
  { kind }: EventKind<Detail>,
  detail: Detail,
  { characterId, sessionId, at, day }: Placing = {},
): number {
  return campaign.store.insert('event', {
    at: at ?? placeNow(campaign),
    kind,
    character_id: characterId,
    session_id: sessionId,
    ruleset_id: campaign.revision,
    detail,
    day: day ?? campaign.store.value('SELECT today FROM calendar'),
  })
}
