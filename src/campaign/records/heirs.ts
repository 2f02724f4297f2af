// Who gets a find that is marked for someone who has left. The mark itself is never rewritten.
import type { Campaign } from '../campaign.ts'
import { accountName, accountOf } from './accounts.ts'
import { lootWhere, type Loot } from './finds.ts'
import { awardPlace, chapterStart } from './order.ts'
import { homecomingOf, sessionOf } from './sessions.ts'
import { hasLeft, type Status } from './status.ts'

/**
 * For SQL: the bequests of a holder. Only a bequest depends on all of a holder's goods, so
 * `derived_dependency` serves as their index. The ledger is folded in story order, so the rows
 * before an award exist when it is posted.
 */
export function bequestsBy(holder: string): string {
  return `derived_dependency bequest WHERE bequest.account_id = ${holder} AND bequest.subject = 'goods'`
}

interface Bequest {
  at: number
  heirId: number
}

/** How a holder had left by a place in the story, and since when. Undefined if they had not. */
function leavingOf(
  campaign: Campaign,
  holderId: number,
  by: number,
): { since: number; dead: boolean } | undefined {
  const turns = campaign.store.all<{ at: number; status: Status }>(
    `SELECT at, detail ->> 'status' AS status FROM event
     WHERE character_id = ? AND kind = 'status' AND at < ? ORDER BY at`,
    accountOf(campaign, holderId).characterId,
    by,
  )
  const left = turns[turns.findLastIndex(({ status }) => !hasLeft(status)) + 1]
  return left && { since: left.at, dead: turns.at(-1)?.status === 'dead' }
}

/** The bequest that passes a find on from a holder, between two places in the story. */
function bequestOf(
  campaign: Campaign,
  loot: Loot,
  holderId: number,
  { after, before }: { after: number; before: number },
): Bequest | undefined {
  const bequests = campaign.store.all<Bequest>(
    `SELECT e.at, a.id AS heirId FROM event e JOIN account a ON a.id = e.detail ->> 'to'
     WHERE e.id IN (SELECT event_id FROM ${bequestsBy('?')}) AND +e.at < ? ORDER BY +e.at`,
    holderId,
    before,
  )
  const leaving = bequests.length > 0 && leavingOf(campaign, holderId, before)
  if (!leaving) return undefined
  // The retired can still be given things, so they pass on only what had been found by then.
  const found = leaving.dead ? 0 : chapterStart(sessionOf(campaign, loot.sessionId).number)
  return bequests.find(({ at }) => at > Math.max(after, leaving.since, found))
}

/** Where in the story a find reaches its holder: never, as yet, while it is out there. */
function arrivalOf(campaign: Campaign, { fateSessionId }: Loot): number {
  const home = fateSessionId && homecomingOf(campaign, sessionOf(campaign, fateSessionId))
  return home && !home.afield ? awardPlace(home.number) : Infinity
}

/** The holder that a find is marked for or, if they have left by `before`, their heir, and so on. */
export function receiverOf(campaign: Campaign, loot: Loot, before?: number): number | null {
  if (loot.holderId === null || loot.lost) return loot.holderId
  before ??= arrivalOf(campaign, loot)
  let holderId = loot.holderId
  for (let after = 0; ;) {
    const bequest = bequestOf(campaign, loot, holderId, { after, before })
    if (!bequest) return holderId
    holderId = bequest.heirId
    after = bequest.at
  }
}

/** Who has a find, or will have it when it comes home. Null if it is the party's. */
export function holderOf(campaign: Campaign, loot: Loot): { id: number; name: string } | null {
  const id = receiverOf(campaign, loot)
  return id === null ? null : { id, name: accountName(campaign, id) }
}

/** The finds that are to be a holder's, but will not have reached them by a place in the story. */
export function findsOnTheWay(campaign: Campaign, accountId: number, at: number): Loot[] {
  return lootWhere(
    campaign,
    `l.holder_id IN (SELECT a.id FROM account a
                     WHERE a.id = @accountId OR EXISTS (SELECT 1 FROM ${bequestsBy('a.id')}))
     AND NOT l.lost AND NOT EXISTS
       (SELECT 1 FROM event WHERE session_id = l.fate_session_id AND kind = 'award' AND +at < @at)`,
    { accountId, at },
  ).filter((loot) => {
    const arrival = arrivalOf(campaign, loot)
    const home =
      loot.fateSessionId && homecomingOf(campaign, sessionOf(campaign, loot.fateSessionId))
    if (home && home.awardId && arrival < at) return false
    return receiverOf(campaign, loot, Math.min(arrival, at)) === accountId
  })
}

/** Whether a bequest, once recorded, gives its heir a find that has yet to come home. */
export function passesOnFinds(campaign: Campaign, from: number, at: number): boolean {
  return findsOnTheWay(campaign, from, at).some((loot) => receiverOf(campaign, loot) !== from)
}
