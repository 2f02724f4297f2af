import type { Exact } from '../../rules/exact.ts'
import type { Campaign } from '../campaign.ts'
import { presenceAt } from '../records/characters.ts'
import { awardPlace } from '../records/order.ts'
import { attendeesOf, expeditionTo, type Session } from '../records/sessions.ts'

/** How someone stands in an award. */
type Footing = 'present' | 'absent' | 'dead'

/** What the GM gave a character in place of the rules' shares. Null leaves one to the rules. */
export interface OwnShare {
  id: number
  xp: Exact | null
  coin: Exact | null
}

export function footingOf(campaign: Campaign, session: Session, characterId: number): Footing {
  const [presence] = presenceAt(campaign, awardPlace(session.number), [characterId])
  if (presence?.status === 'dead') return 'dead'
  const party = expeditionTo(campaign, session).flatMap(({ id }) => attendeesOf(campaign, id))
  return party.includes(characterId) ? 'present' : 'absent'
}

/**
 * The shares that the GM set and that still hold. One lapses while its character is dead or absent,
 * unless it was given to them as such. Nothing is erased, so it returns if that was a mistake.
 */
export function ownShares(campaign: Campaign, session: Session): OwnShare[] {
  return campaign.store
    .all<OwnShare & { footing: Footing | null }>(
      'SELECT character_id AS id, xp, coin, footing FROM share WHERE session_id = ?',
      session.id,
    )
    .filter(({ id, footing }) => {
      const now = footingOf(campaign, session, id)
      return now === 'present' || now === (footing ?? now)
    })
}
