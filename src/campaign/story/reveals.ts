import type { Claim } from '../../rules/awards/claim.ts'
import { divideAward, dueTo, roundXp } from '../../rules/awards/divide.ts'
import { sum } from '../../rules/exact.ts'
import { moneyText, type Money } from '../../rules/money.ts'
import { listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { eventsOfKind, type StoryEvent } from '../records/events.ts'
import { lootXp, type Loot } from '../records/finds.ts'
import { homecomingOf, sessionsWhere, type Session } from '../records/sessions.ts'
import { gatherAward, type Award } from './award.ts'

/** The sessions whose settled award took in some of an item. */
export function awardsOfItem(campaign: Campaign, itemId: number): Session[] {
  const homecomings = sessionsWhere(
    campaign,
    's.id IN (SELECT fate_session_id FROM loot WHERE item_id = ? AND NOT lost) ORDER BY s.number',
    itemId,
  ).map((session) => homecomingOf(campaign, session))
  return [...new Map(homecomings.map((session) => [session.id, session])).values()].filter(
    (session) => session.awardId,
  )
}

/** The reveals of these items, in story order. */
export function revealsOf(campaign: Campaign, itemIds: (number | null)[]): StoryEvent<'reveal'>[] {
  const ids = itemIds.flatMap((itemId) =>
    campaign.store.column(
      "SELECT id FROM event WHERE kind = 'reveal' AND detail ->> 'itemId' = ?",
      itemId,
    ),
  )
  return eventsOfKind(
    campaign,
    'reveal',
    'id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  )
}

/** Each sharer's XP, had the values in these reveals been known from the start. */
function xpKnowing(award: Award, reveals: StoryEvent<'reveal'>[]): Map<number, number> {
  const { rules, loot, sharers } = award
  const prices = new Map<number | null, Money>(
    reveals.map(({ detail }) => [detail.itemId, detail.price]),
  )
  const repriced = loot.map((each): Loot => {
    const price = prices.get(each.itemId)
    return price && each.find.kind === 'item' ? { ...each, find: { ...each.find, price } } : each
  })
  const pools = award.pools.map((pool) => {
    const its = repriced.filter((each) => each.sessionId === pool.sessionId)
    return { ...pool, treasureXp: sum(its.map((each) => lootXp(rules, each))) }
  })
  const divisions = divideAward(rules, pools, sharers)
  return new Map(sharers.map(({ id }) => [id, roundXp(rules, dueTo(divisions, id).xp)]))
}

/**
 * What a reveal owes those who shared in the item's awards, by character. It counts the reveals
 * before it, so that however many there are, a share is still rounded only once.
 */
export function revealClaims(
  campaign: Campaign,
  reveal: StoryEvent<'reveal'>,
  sessions: Session[],
): Map<number, Claim> {
  const owed = new Map<number, number>()
  for (const session of sessions) {
    const award = gatherAward(campaign, session)
    const reveals = revealsOf(
      campaign,
      award.loot.map((each) => each.itemId),
    )
    const earlier = reveals.filter(({ at }) => at < reveal.at)
    const before = xpKnowing(award, earlier)
    for (const [id, xp] of xpKnowing(award, [...earlier, reveal])) {
      owed.set(id, (owed.get(id) ?? 0) + xp - (before.get(id) ?? 0))
    }
  }
  const { name, price } = reveal.detail
  const where = listed(sessions.map((session) => session.number))
  const working = `${name}, from session ${where}, proved to be worth ${moneyText(reveal.rules, price)}`
  return new Map(
    [...owed]
      .filter(([, xp]) => xp !== 0)
      .map(([id, xp]) => [id, { xp: String(xp), working, bonuses: [], milestones: [] }]),
  )
}
