// What a session's record was when it ended, whatever later sessions did.
import type { Campaign } from '../campaign.ts'
import { purseOf } from '../records/accounts.ts'
import { lootWhere, viewFind, type FindView, type Loot } from '../records/finds.ts'
import { holderOf } from '../records/heirs.ts'
import { chapterOf, chapterStart } from '../records/order.ts'
import { expeditionIds, rulesFor, sessionOf, type Session } from '../records/sessions.ts'
import type { LootView } from './view.ts'

export const FATE_NAMES = {
  home: 'Brought home',
  carried: 'Carried',
  left: 'Left behind',
  lost: 'Lost',
}

export interface PastLoot extends FindView, Pick<Loot, 'itemId' | 'earnsXp'> {
  fate: LootView['fate']
  holder: string | null
  /** The number of the session that found it, if that was an earlier one. */
  foundIn: number | null
}

/** What a session found, fetched or lost, and perhaps what its expedition was already carrying. */
export function lootAsOf(campaign: Campaign, session: Session, withCarried = true): PastLoot[] {
  const rules = rulesFor(campaign, session)
  const expedition = expeditionIds(campaign, session)
  const soFar = expedition.slice(0, expedition.indexOf(session.id) + 1)
  const fateOf = ({ fateSessionId, lost }: Loot): LootView['fate'] => {
    const fateIn = fateSessionId ?? 0
    if (soFar.includes(fateIn)) return lost ? 'lost' : session.afield ? 'carried' : 'home'
    return lost && expedition.includes(fateIn) ? 'carried' : 'left'
  }
  return lootWhere(
    campaign,
    `l.session_id = @id OR l.fate_session_id = @id
     OR (l.fate_session_id IN (SELECT value FROM json_each(@soFar)) AND NOT l.lost)`,
    { id: session.id, soFar: JSON.stringify(withCarried ? soFar : []) },
  ).map((loot) => ({
    ...viewFind(rules, loot.find),
    itemId: loot.itemId,
    earnsXp: loot.earnsXp,
    fate: fateOf(loot),
    holder: holderOf(campaign, loot)?.name ?? null,
    foundIn: loot.sessionId === session.id ? null : sessionOf(campaign, loot.sessionId).number,
  }))
}

/** Those whose own story moved during a session, or after it and before the next. */
export function charactersInChapter({ store }: Campaign, sessionNumber: number): number[] {
  return store.column(
    `SELECT DISTINCT character_id FROM event WHERE at >= ? AND at < ? AND character_id IS NOT NULL
     ORDER BY character_id`,
    chapterStart(sessionNumber),
    chapterStart(sessionNumber + 1),
  )
}

/** The holders to whom a character left things, from a place in the story to its chapter's end. */
export function heirsAfter({ store }: Campaign, characterId: number, at: number): number[] {
  const heirs = store.column(
    `SELECT detail ->> 'to' FROM event
     WHERE at > ? AND at < ? AND kind = 'bequest' AND detail ->> 'from' = ? ORDER BY at`,
    ...[at, chapterStart(chapterOf(at) + 1), purseOf(store, characterId)],
  )
  return [...new Set(heirs)]
}
