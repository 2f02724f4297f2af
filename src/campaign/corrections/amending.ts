// The events of a character's story that have no screen of their own to be changed on.
import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { optionName } from '../../rules/ruleset/lookup.ts'
import { drain, previewDrain, training } from '../advancement/between-levels.ts'
import type { Campaign } from '../campaign.ts'
import { picksToTrain } from '../downtime/offers.ts'
import { rowId } from '../inputs.ts'
import { restoreEstate } from '../party/estate.ts'
import { checkedPost, post, statusChange, xpAdjustment } from '../party/standing.ts'
import type { Detail } from '../records/event-details.ts'
import { amend, eventOf, type StoryEvent } from '../records/events.ts'
import { refuseIfFlagged } from '../records/flags.ts'
import { hasLeft } from '../records/status.ts'
import { careerOf } from '../story/turns.ts'
import { AMENDABLE, placeInStory } from './story.ts'

const terms = z.discriminatedUnion('kind', [
  xpAdjustment.omit({ id: true }).extend({ kind: z.literal('xp') }),
  drain.omit({ characterId: true }).extend({ kind: z.literal('drain') }),
  training.omit({ characterId: true }).extend({ kind: z.literal('training') }),
  statusChange.pick({ status: true }).extend({ kind: z.literal('status') }),
  post.extend({ kind: z.literal('role') }),
])
type Terms = z.output<typeof terms>

export const amendment = z.object({ id: rowId, terms })

function amendable(campaign: Campaign, id: number): StoryEvent<Terms['kind']> {
  const event = eventOf(campaign, id)
  if (AMENDABLE.includes(event.kind)) return event as StoryEvent<Terms['kind']>
  throw new Refusal('invalid', 'That is changed in its level, session, transaction or job.', 'id')
}

export interface EventForm {
  terms: Terms
  /** Of a training: what they could have trained then. */
  picks: { id: string; name: string }[]
}

/** An event as `amendEvent` takes it. */
export function eventForm(campaign: Campaign, { id }: { id: number }): EventForm {
  const event = amendable(campaign, id)
  const form = { terms: { kind: event.kind, ...event.detail } as Terms, picks: [] }
  if (event.kind !== 'training') return form
  const { sheet } = careerOf(campaign, event.characterId ?? 0, event.at)
  const ids = new Set([event.detail.optionId, ...picksToTrain(sheet, [])])
  return { ...form, picks: [...ids].map((id) => ({ id, name: optionName(event.rules, id) })) }
}

function checkedDetail(campaign: Campaign, was: StoryEvent, given: Terms): Detail<Terms['kind']> {
  const characterId = was.characterId ?? 0
  switch (given.kind) {
    case 'xp':
      return { xp: given.xp, reason: given.reason }
    case 'drain':
      previewDrain(campaign, { characterId, xp: given.xp }, was)
      return { xp: given.xp }
    case 'training':
      return { optionId: given.optionId, free: given.free }
    case 'status':
      return { status: given.status }
    case 'role':
      return checkedPost(campaign, characterId, given)
  }
}

/** It keeps its place in the story, and must be possible there. What it upsets later is flagged. */
export function amendEvent(
  campaign: Campaign,
  { id, terms: given }: z.output<typeof amendment>,
): void {
  const was = amendable(campaign, id)
  if (given.kind !== was.kind) {
    throw new Refusal(
      'invalid',
      'An event cannot change its kind. Delete it instead.',
      'terms.kind',
    )
  }
  campaign.describe(`Changed ${placeInStory(campaign, was)}`)
  const hadLeft = was.kind === 'status' && hasLeft(was.detail.status)
  if (hadLeft && given.kind === 'status' && !hasLeft(given.status)) restoreEstate(campaign, was)
  amend(campaign, was.kind, id, checkedDetail(campaign, was, given))
  refuseIfFlagged(campaign, id)
}
