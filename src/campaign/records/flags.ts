import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { accountName } from './accounts.ts'
import { chapterOf } from './order.ts'

export type FlagKind = 'unearned-level' | 'unfit-choice' | 'overdraft' | 'double-booked'

export interface Flag {
  eventId: number
  kind: FlagKind
  characterId: number | null
  accountId: number | null
  /** The number of the session in or after which it happened. */
  chapter: number
  /** As it is stored, and with the name before it. */
  message: string
  text: string
}

type FlagRow = Omit<Flag, 'chapter' | 'text'> & { at: number; name: string | null }

/**
 * What is wrong and has not been let stand, in story order. A stored message holds no name, so
 * renaming cannot outdate it. The cross join keeps SQLite from walking every event to save a sort.
 */
export function flagsWhere(campaign: Campaign, condition = '1', ...parameters: unknown[]): Flag[] {
  return campaign.store
    .all<FlagRow>(
      `SELECT f.event_id AS eventId, f.kind, f.character_id AS characterId,
              f.account_id AS accountId, f.message, e.at, c.name
       FROM derived_flag f
       CROSS JOIN event e ON e.id = f.event_id
       LEFT JOIN character c ON c.id = f.character_id
       LEFT JOIN waiver w
         ON w.event_id = f.event_id AND w.account_id IS f.account_id AND w.message = f.message
       WHERE w.id IS NULL AND (${condition}) ORDER BY e.at, f.message`,
      ...parameters,
    )
    .map(({ at, name, ...flag }) => ({
      ...flag,
      chapter: chapterOf(at),
      text: `${flag.accountId ? accountName(campaign, flag.accountId) : name} ${flag.message}`,
    }))
}

/** Commands refuse what the fold would only flag: call this on an event just recorded. */
export function refuseIfFlagged(campaign: Campaign, eventId: number): void {
  campaign.refold()
  // Dates are often put right afterwards, so a clash of them refuses nothing.
  const flags = flagsWhere(campaign, "f.event_id = ? AND f.kind <> 'double-booked'", eventId)
  if (!flags[0]) return
  const code = flags[0].kind === 'overdraft' ? 'overdraft' : 'against-rules'
  throw new Refusal(code, flags.map((flag) => flag.text).join('\n'))
}
