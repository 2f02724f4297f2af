import { entriesAbout } from '../../campaign/calendar/entries.ts'
import { spanOf } from '../../campaign/calendar/spans.ts'
import type { Campaign } from '../../campaign/campaign.ts'
import { almanacIfAny } from '../../campaign/records/almanac.ts'
import { lastSession } from '../../campaign/records/sessions.ts'
import type { Remark } from '../context.ts'

export interface WorldDates {
  /** Null unless the session is dated. */
  span: string | null
  entries: (Remark & { date: string })[]
}

export function worldDatesOf(campaign: Campaign, id: number): WorldDates {
  const almanac = almanacIfAny(campaign)
  const span = spanOf(campaign, { id })?.span
  if (!almanac || !span) return { span: null, entries: [] }
  const days = { first: span.first.day, last: span.last.day }
  // Coming deadlines are today's, so only the latest session's summary lists them.
  const latest = lastSession(campaign)
  const entries = entriesAbout(campaign, days).filter(
    ({ day }) => day <= days.last || latest?.id === id,
  )
  return {
    span: span.text,
    entries: entries.map((entry) => ({
      date: almanac.dated(entry.day).text,
      text: entry.kind === 'deadline' ? `Deadline: ${entry.title}` : entry.title,
      secret: !entry.shared,
    })),
  }
}
