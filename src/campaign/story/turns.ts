import type { Claim } from '../../rules/awards/claim.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { eventsWhere } from '../records/events.ts'
import { Career } from './career.ts'
import { effectsOf } from './kinds.ts'

/** One thing that befell a character: an event of their own, or an award that they shared in. */
interface Turn {
  at: number
  kind: string
  apply(career: Career): void
}

/** In story order, up to a place. */
export function turnsOf(campaign: Campaign, characterId: number, before = Infinity): Turn[] {
  const own = eventsWhere(campaign, 'character_id = ? AND at < ?', characterId, before).map(
    (event) => ({
      at: event.at,
      kind: event.kind,
      apply: (career: Career) => effectsOf(event).advance?.(career, event),
    }),
  )
  const awards = campaign.store
    .all<{ id: number; at: number; revision: number; claim: string }>(
      `SELECT e.id, e.at, e.ruleset_id AS revision, c.claim
       FROM derived_claim c JOIN event e ON e.id = c.event_id WHERE c.character_id = ? AND e.at < ?`,
      characterId,
      before,
    )
    .map(({ id, at, revision, claim }) => ({
      at,
      kind: 'award',
      apply: (career: Career) =>
        career.collect({ id, at, rules: campaign.rulesAt(revision) }, fromJson<Claim>(claim)),
    }))
  return [...own, ...awards].sort((a, b) => a.at - b.at)
}

/** A character as they stood just before a place in the story or, with none given, today. */
export function careerOf(campaign: Campaign, characterId: number, before = Infinity): Career {
  const career = new Career()
  for (const turn of turnsOf(campaign, characterId, before)) turn.apply(career)
  return career
}
