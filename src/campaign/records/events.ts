import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { FileFault } from '../database/faults.ts'
import { fromJson } from '../database/store.ts'
import { found } from '../inputs.ts'
import { DETAILS, isKind, type Detail, type Kind } from './event-details.ts'
import { placeNow } from './order.ts'

interface Placed {
  id: number
  at: number
  characterId: number | null
  sessionId: number | null
  /** The world's date when it was recorded, if the campaign kept a calendar then. */
  day: number | null
}

/** `rules` are those that it was made under. */
export type StoryEvent<K extends Kind = Kind> = {
  [Each in K]: Placed & { kind: Each; detail: Detail<Each>; rules: Ruleset }
}[K]

/** An `event.detail` as the file holds it. One of the wrong shape is damage. */
export function readDetail<K extends Kind>(kind: K, column: string): Detail<K> {
  const { data, error } = DETAILS[kind].safeParse(fromJson(column))
  if (error) throw new FileFault('damaged')
  return data as Detail<K>
}

/** The events that meet an SQL condition, in story order. */
export function eventsWhere(
  campaign: Campaign,
  condition: string,
  ...parameters: unknown[]
): StoryEvent[] {
  return campaign.store
    .all<Placed & { kind: string; revision: number; detail: string }>(
      `SELECT id, at, kind, character_id AS characterId, session_id AS sessionId,
              ruleset_id AS revision, detail, day
       FROM event WHERE ${condition} ORDER BY at`,
      ...parameters,
    )
    .map(({ revision, kind, detail, ...event }) => {
      if (!isKind(kind))
        throw new Refusal('file', `This campaign holds an unknown event, "${kind}".`)
      const rules = campaign.rulesAt(revision)
      return { ...event, kind, rules, detail: readDetail(kind, detail) } as StoryEvent
    })
}

export function eventOf(campaign: Campaign, id: number): StoryEvent {
  return found(eventsWhere(campaign, 'id = ?', id)[0], 'event')
}

/** `eventsWhere`, for one kind. */
export function eventsOfKind<K extends Kind>(
  campaign: Campaign,
  kind: K,
  condition: string,
  ...parameters: unknown[]
): StoryEvent<K>[] {
  const events = eventsWhere(campaign, `+kind = '${kind}' AND ${condition}`, ...parameters)
  return events as StoryEvent<K>[]
}

export interface Placing {
  characterId?: number
  sessionId?: number
  /** Now, if absent. */
  at?: number
  /** Today in the world, if absent. */
  day?: number
}

export function record<K extends Kind>(
  campaign: Campaign,
  kind: K,
  detail: Detail<K>,
  { characterId, sessionId, at, day }: Placing = {},
): number {
  return campaign.store.insert('event', {
    at: at ?? placeNow(campaign),
    kind,
    character_id: characterId,
    session_id: sessionId,
    ruleset_id: campaign.revision,
    detail,
    day: day ?? campaign.store.value('SELECT today FROM calendar'),
  })
}

/** Changes part of what an event says, and leaves it in its place. */
export function amend<K extends Kind>(
  campaign: Campaign,
  kind: K,
  id: number,
  change: Partial<Detail<K>>,
): void {
  const { detail } = found(eventsOfKind(campaign, kind, 'id = ?', id)[0], 'event')
  campaign.store.update('event', id, { detail: { ...detail, ...change } })
}
