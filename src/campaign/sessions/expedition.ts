import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { sessionOf, sessionsWhere, type Session } from '../records/sessions.ts'

export const ending = z.object({ id: rowId, afield: z.boolean() })
export const continuation = z.object({ id: rowId, continuesId: rowId.nullable() })

/** Earlier sessions that ended afield and still wait for their homecoming. */
export function waitingBefore(campaign: Campaign, { number }: Session): Session[] {
  return sessionsWhere(
    campaign,
    's.afield AND later.id IS NULL AND s.number < ? ORDER BY s.number DESC',
    number,
  )
}

/** Says whether the party got home. If not, all that the session won waits for one that continues it. */
export function setEnding(campaign: Campaign, { id, afield }: z.output<typeof ending>): void {
  const { store } = campaign
  const { number, awardId, continuedById } = sessionOf(campaign, id)
  if (afield && awardId) {
    throw new Refusal(
      'invalid',
      `Session ${number} is settled. Reopen it to leave the party out there.`,
    )
  }
  store.update('session', id, { afield })
  if (!afield && continuedById) store.update('session', continuedById, { continues_id: null })
  campaign.describe(`Session ${number} ends ${afield ? 'with the party still out' : 'at home'}`)
}

export function setContinuation(
  campaign: Campaign,
  { id, continuesId }: z.output<typeof continuation>,
): void {
  const session = sessionOf(campaign, id)
  if (continuesId === session.continuesId) return
  const earlier = waitingBefore(campaign, session).find((waiting) => waiting.id === continuesId)
  if (continuesId !== null && !earlier) {
    throw new Refusal(
      'invalid',
      'Only an earlier session that ended with the party still out can be continued.',
      'continuesId',
    )
  }
  campaign.store.update('session', id, { continues_id: continuesId })
  campaign.describe(
    `Session ${session.number} ${earlier ? `continues session ${earlier.number}` : 'starts afresh'}`,
  )
}
