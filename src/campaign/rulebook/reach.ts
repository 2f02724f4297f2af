import { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { awardPlace, chapterOf, chapterStart, placeNow } from '../records/order.ts'
import { sessionOf } from '../records/sessions.ts'

/** How far back a change to the rules holds. With an event, it holds from now and for that one. */
export const reach = z.union([
  z.enum(['now', 'start']),
  z.strictObject({ sessionId: rowId }),
  z.strictObject({ eventId: rowId }),
])
export type Reach = z.output<typeof reach>

/** The place in the story from which a change holds. */
export function placeOf(campaign: Campaign, from: Reach): number {
  if (from === 'start') return 0
  if (from === 'now' || 'eventId' in from) return placeNow(campaign)
  return chapterStart(sessionOf(campaign, from.sessionId).number)
}

type Row = { id: number; at: number; revision: number }

/** The past events that a change is to hold for, each with the revision that it is under. */
export function eventsWithin(campaign: Campaign, from: Reach): Row[] {
  const select = 'SELECT id, at, ruleset_id AS revision FROM event'
  return typeof from === 'object' && 'eventId' in from
    ? [found(campaign.store.get<Row>(`${select} WHERE id = ?`, from.eventId), 'level')]
    : campaign.store.all<Row>(`${select} WHERE at >= ?`, placeOf(campaign, from))
}

/** "From session 4", or "After session 4" once its award is past. */
export function sinceText(at: number): string {
  const number = chapterOf(at)
  if (at <= 1) return 'From the start'
  if (number < 0) return 'From the first session'
  return `${at <= awardPlace(number) ? 'From' : 'After'} session ${number}`
}
