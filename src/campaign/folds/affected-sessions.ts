import { absentShare } from '../../rules/awards/divide.ts'
import type { Campaign } from '../campaign.ts'
import { bequestsBy } from '../records/heirs.ts'

/**
 * The sessions, from this number on, whose award may go by whether a character lives and is a PC:
 * those that name them, those that take in an earlier session's finds, any that pays the absent,
 * and those with a find that is marked for them, or for someone whose heir they may be.
 */
export function sessionsAffectedBy(
  campaign: Campaign,
  characterId: number,
  from: number,
): number[] {
  const names = (table: string): string =>
    `EXISTS (SELECT 1 FROM ${table} WHERE session_id = s.id AND +character_id = @characterId)`
  const paysTheAbsent = (revision: number | null): boolean =>
    revision !== null && absentShare(campaign.rulesAt(revision)).gt(0)
  return campaign.store
    .all<{ id: number; revision: number | null; involved: number | null }>(
      `SELECT s.id, e.ruleset_id AS revision,
              ${['attendance', 'share', 'bonus'].map(names).join(' OR ')}
              OR EXISTS (SELECT 1 FROM loot WHERE fate_session_id = s.id AND session_id <> s.id)
              OR EXISTS (SELECT 1 FROM loot l JOIN account a ON a.id = l.holder_id
                         WHERE l.fate_session_id = s.id AND (+a.character_id = @characterId
                           OR EXISTS (SELECT 1 FROM ${bequestsBy('a.id')} AND (e.at IS NULL OR bequest.at < e.at))))
              OR (SELECT number FROM session WHERE id = s.continues_id) < @from AS involved
       FROM session s LEFT JOIN event e ON e.session_id = s.id AND e.kind = 'award'
       WHERE s.number >= @from`,
      { characterId, from },
    )
    .filter(({ involved, revision }) => involved || paysTheAbsent(revision))
    .map(({ id }) => id)
}
