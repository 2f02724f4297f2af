import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { listed, signed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId, share, xpAmount } from '../inputs.ts'
import { characterName, joinBy } from '../records/characters.ts'
import { record } from '../records/events.ts'
import { awardPlace } from '../records/order.ts'
import { sessionOf } from '../records/sessions.ts'
import { awardOf, gatherAward, hasNoBearer } from '../story/award.ts'
import { footingOf, ownShares } from '../story/shares.ts'

export const bySession = z.object({ sessionId: rowId })
/** Null gives a share back to the rules; an absent one is left as it is. */
export const shareEdit = bySession.extend({
  characterId: rowId,
  xp: share.nullable().optional(),
  coin: share.nullable().optional(),
})
/** With no character, it goes into the pool. */
export const newBonus = bySession.extend({
  characterId: rowId.nullable().default(null),
  xp: xpAmount,
  reason: label,
})
export const coinChoice = bySession.extend({ to: z.enum(['purses', 'fund']) })
export const heirsChoice = bySession.extend({ heirs: z.enum(['survivors', 'nobody']).nullable() })
export const ventureChoice = bySession.extend({
  venture: z.enum(['none', 'ordinary', 'dangerous']),
})
export const milestoneChoice = bySession.extend({ milestone: label.nullable() })

type BySession = z.output<typeof bySession>

export function setShare(
  campaign: Campaign,
  { sessionId, characterId, xp, coin }: z.output<typeof shareEdit>,
): void {
  const { store } = campaign
  const session = sessionOf(campaign, sessionId)
  const { number } = session
  campaign.describe(
    `Changed the share of ${characterName(campaign, characterId)} in session ${number}`,
  )
  joinBy(campaign, characterId, number)
  const id =
    store.value(
      'SELECT id FROM share WHERE session_id = ? AND character_id = ?',
      sessionId,
      characterId,
    ) ?? store.insert('share', { session_id: sessionId, character_id: characterId })
  // What has lapsed does not come back with a new share of the other kind.
  if (!ownShares(campaign, session).some((own) => own.id === characterId)) {
    store.update('share', id, { xp: null, coin: null })
  }
  store.update('share', id, { xp, coin, footing: footingOf(campaign, session, characterId) })
  store.run('DELETE FROM share WHERE id = ? AND xp IS NULL AND coin IS NULL', id)
}

export function addBonus(
  campaign: Campaign,
  { sessionId, characterId, xp, reason }: z.output<typeof newBonus>,
): { id: number } {
  const { number } = sessionOf(campaign, sessionId)

  const whom = characterId ? characterName(campaign, characterId) : 'the party'
  if (characterId) joinBy(campaign, characterId, number)
  campaign.describe(`Gave ${whom} ${signed(xp)} XP in session ${number}`)
  return {
    id: campaign.store.insert('bonus', {
      session_id: sessionId,
      character_id: characterId,
      xp,
      reason,
    }),
  }
}

export function removeBonus(campaign: Campaign, { id }: { id: number }): void {
  const { store } = campaign
  const sessionId = found(store.value('SELECT session_id FROM bonus WHERE id = ?', id), 'bonus')
  store.remove('bonus', id)
  campaign.describe(`Removed a bonus from session ${sessionOf(campaign, sessionId).number}`)
}

export function directCoin(
  campaign: Campaign,
  { sessionId, to }: z.output<typeof coinChoice>,
): void {
  const { number } = sessionOf(campaign, sessionId)
  campaign.store.update('session', sessionId, { coin_to: to })
  campaign.describe(
    `The coin of session ${number} goes ${to === 'fund' ? 'to the party fund' : 'into purses'}`,
  )
}

export function nameHeirs(
  campaign: Campaign,
  { sessionId, heirs }: z.output<typeof heirsChoice>,
): void {
  campaign.describe(
    `Decided who gets the finds of session ${sessionOf(campaign, sessionId).number}`,
  )
  campaign.store.update('session', sessionId, { heirs })
}

/** Each find is still out there, for a later session to fetch. */
export function leaveHaul(campaign: Campaign, { sessionId }: BySession): void {
  const { session, loot } = awardOf(campaign, sessionId)
  for (const { id } of loot) campaign.store.update('loot', id, { fate_session_id: null })
  campaign.describe(`The treasure of session ${session.number} is still out there`)
}

export function markVenture(
  campaign: Campaign,
  { sessionId, venture }: z.output<typeof ventureChoice>,
): void {
  const sort = {
    none: 'no expedition',
    ordinary: 'an expedition',
    dangerous: 'a dangerous expedition',
  }[venture]
  campaign.describe(`Marked session ${sessionOf(campaign, sessionId).number} as ${sort}`)
  campaign.store.update('session', sessionId, { venture })
}

/** Those with a share in the award level for it, so the GM names them by their shares. */
export function markMilestone(
  campaign: Campaign,
  { sessionId, milestone }: z.output<typeof milestoneChoice>,
): void {
  const { number } = sessionOf(campaign, sessionId)
  if (milestone && campaign.rules.advancement.by !== 'milestones') {
    throw new Refusal('against-rules', 'This campaign levels by XP, not by milestones.')
  }
  campaign.store.update('session', sessionId, { milestone })
  campaign.describe(
    milestone ? `Marked the milestone “${milestone}”` : `Took the milestone off session ${number}`,
  )
}

export function settle(campaign: Campaign, { sessionId }: BySession): void {
  const session = sessionOf(campaign, sessionId)
  const { number } = session
  if (session.awardId) throw new Refusal('invalid', `Session ${number} is already settled.`)
  if (session.afield) {
    throw new Refusal(
      'against-rules',
      `The party is still out after session ${number}. Settle the session that brings them home.`,
    )
  }
  const award = gatherAward(campaign, session)
  const { sharers, divisions } = award
  if (sharers.length === 0)
    throw new Refusal('invalid', `Nobody attended session ${number}. Add who was there first.`)
  if (hasNoBearer(award) && !session.heirs) {
    throw new Refusal(
      'ambiguous',
      `Nobody came back from session ${number}. Say whether the treasure is left behind, or reaches home.`,
    )
  }
  const unclaimed = divisions.flatMap((division) => (division.unclaimed ? division.sessions : []))
  if (unclaimed.length > 0) {
    throw new Refusal(
      'ambiguous',
      `All who played session ${listed(unclaimed)} have died. Say who gets their finds.`,
    )
  }
  record(campaign, 'award', {}, { sessionId, at: awardPlace(number) })
  campaign.describe(`Settled session ${number}`)
}

/** Whether the story has gone on since the session, so that its award comes before other events. */
export function isLate(campaign: Campaign, { sessionId }: BySession): boolean {
  const at = awardPlace(sessionOf(campaign, sessionId).number)
  return campaign.store.value('SELECT 1 FROM event WHERE at > ?', at) !== undefined
}

export function reopen(campaign: Campaign, { sessionId }: BySession): void {
  const { number, awardId } = sessionOf(campaign, sessionId)
  if (!awardId) throw new Refusal('invalid', `Session ${number} is not settled.`)
  campaign.store.remove('event', awardId)
  campaign.describe(`Reopened session ${number}`)
}
