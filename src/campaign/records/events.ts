import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'

export interface StoryEvent<Detail = unknown> {
  id: number
  at: number
  kind: string
  characterId: number | null
  sessionId: number | null
  /** The world's date when it was recorded, if the campaign kept a calendar then. */
  day: number | null
  /** The rules that it was made under. */
  rules: Ruleset
  detail: Detail
}

type EventRow = Omit<StoryEvent, 'rules' | 'detail'> & { revision: number; detail: string }

/** The events that meet an SQL condition, in story order. */
export function eventsWhere<Detail = unknown>(
  campaign: Campaign,
  condition: string,
  ...parameters: unknown[]
): StoryEvent<Detail>[] {
  return campaign.store
    .all<EventRow>(
      `SELECT id, at, kind, character_id AS characterId, session_id AS sessionId,
              ruleset_id AS revision, detail, day
       FROM event WHERE ${condition} ORDER BY at`,
      ...parameters,
    )
    .map(({ revision, detail, ...event }) => ({
      ...event,
      rules: campaign.rulesAt(revision),
      detail: fromJson<Detail>(detail),
    }))
}
