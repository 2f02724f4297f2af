import type { Campaign } from '../campaign.ts'
import { chapterOf } from '../records/order.ts'
import type { Career } from '../story/career.ts'
import { jobsOf } from './jobs.ts'

interface Attended {
  number: number
  first: number
  last: number
}

/**
 * A flag for each session that a character played on days that a job of theirs fills. A job may
 * begin on the day that they come home, and they may set out on the day that it lets them go.
 */
export function clashesOf(campaign: Campaign, characterId: number): Career['flags'] {
  const jobs = jobsOf(campaign, characterId)
  if (jobs.length === 0) return []
  const sessions = campaign.store.all<Attended>(
    `SELECT s.number, first_day AS first, last_day AS last FROM attendance a
     JOIN session_span d ON d.session_id = a.session_id JOIN session s ON s.id = a.session_id
     WHERE a.character_id = ? ORDER BY s.number`,
    characterId,
  )
  return jobs.flatMap(({ id: eventId, at, title, start, due }) => {
    if (start === null || due === null || start >= due) return []
    const begunBy = ({ number, last }: Attended): boolean =>
      start < last || (start === last && chapterOf(at) < number)
    return sessions
      .filter((session) => begunBy(session) && session.first < due)
      .map(({ number }) => ({
        eventId,
        kind: 'double-booked' as const,
        message: `is in session ${number} on days that are taken up by ${title}.`,
      }))
  })
}
