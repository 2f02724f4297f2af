import { z } from 'zod'
import type { Span } from '../../rules/calendar/days.ts'
import { spanText } from '../../rules/calendar/format.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { almanacIfAny, almanacOf, when, type Dated } from '../records/almanac.ts'
import { sessionOf, type SessionRef } from '../records/sessions.ts'

/** A null `first` takes the dates away. `last` is read from `first`, so "+3" is three days later. */
export const sessionDates = z.object({
  sessionId: rowId,
  first: when.nullable(),
  last: when.optional(),
})

export type DatedSession = SessionRef & Span

const SPANS = `SELECT s.id, s.number, s.title, first_day AS first, last_day AS last
  FROM session_span JOIN session s ON s.id = session_id`

export function sessionsDuring({ store }: Campaign, { first, last }: Span): DatedSession[] {
  return store.all(`${SPANS} WHERE first_day <= ? AND last_day >= ? ORDER BY s.number`, last, first)
}

export interface SessionSpan {
  today: Dated
  /** Null until it is dated. */
  span: { first: Dated; last: Dated; text: string } | null
}

/** Null in a campaign that keeps no calendar. */
export function spanOf(campaign: Campaign, { id }: { id: number }): SessionSpan | null {
  const almanac = almanacIfAny(campaign)
  if (!almanac) return null
  const span = campaign.store.get<Span>(`${SPANS} WHERE s.id = ?`, id)
  return {
    today: almanac.dated(almanac.today),
    span: span
      ? {
          first: almanac.dated(span.first),
          last: almanac.dated(span.last),
          text: spanText(almanac.calendar, span),
        }
      : null,
  }
}

export function dateSession(campaign: Campaign, input: z.output<typeof sessionDates>): void {
  const { store } = campaign
  const almanac = almanacOf(campaign)
  const { id, number } = sessionOf(campaign, input.sessionId)
  store.run('DELETE FROM session_span WHERE session_id = ?', id)
  if (input.first === null) return campaign.describe(`Took the world dates off session ${number}`)
  const first = almanac.read(input.first, 'first')
  const last = almanac.read(input.last ?? first, 'last', first)
  if (last < first) {
    const message = `It cannot end before it begins, on ${almanac.dated(first).text}.`
    throw new Refusal('invalid', message, 'last')
  }
  store.insert('session_span', { session_id: id, first_day: first, last_day: last })
  campaign.describe(`Set session ${number} on ${spanText(almanac.calendar, { first, last })}`)
}
