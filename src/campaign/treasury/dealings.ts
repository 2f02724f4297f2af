import { z } from 'zod'
import type { Day } from '../../rules/calendar/days.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { accountName } from '../records/accounts.ts'
import { almanacOf } from '../records/almanac.ts'
import { eventsWhere, record } from '../records/events.ts'
import { refuseIfFlagged } from '../records/flags.ts'
import { passesOnFinds } from '../records/heirs.ts'
import { entriesOf, feeText } from './entries.ts'
import { intentOf, termsOf, wentAtValue, type Dealing } from './intents.ts'
import { DEALING_KINDS, terms, type Terms } from './terms.ts'

export const correction = z.object({ id: rowId, terms })

/** Why a dealing can come to no lines at all. Each follows the holder's name. */
const NOTHING_DOING: Record<string, string> = {
  exchange: 'would get the same coins back. Change more, or choose another coin.',
  consolidation: 'has no small coin to change up.',
  split: 'has too little coin for anyone to get a share.',
  bequest: 'has nothing to pass on.',
}

function dealingOf(campaign: Campaign, id: number): Dealing {
  const events = eventsWhere(campaign, 'id = ?', id)
  return found(
    events.find((event): event is Dealing => DEALING_KINDS.includes(event.kind)),
    'transaction',
  )
}

/** A dealing in one sentence; undefined if it moves nothing. */
function storyOf(campaign: Campaign, dealing: Dealing): string | undefined {
  const { id, at, kind, detail } = dealing
  const entries = entriesOf(campaign, id)
  const moves =
    entries.length > 0 || (kind === 'bequest' && passesOnFinds(campaign, detail.from, at))
  if (!moves) return undefined
  const giver = accountName(campaign, detail.from)
  const fee = feeText(campaign, id)
  if (kind === 'bequest') {
    return `${giver} passed everything on to ${accountName(campaign, detail.to)}${fee}`
  }
  const shares = entries.filter((entry) => entry.kind === 'share').length
  if (shares > 1) return `${giver} was split ${counted(shares, 'way')}${fee}`
  const [first] = entries
  // A bank's fee, and any change made to pay it, come after the dealing itself.
  const last = entries.findLast(({ kind }) => kind !== 'fee' && kind !== 'change') ?? entries.at(-1)
  const changed = first !== last && first?.kind === 'change'
  const rounded = wentAtValue(campaign, dealing) === 'rounded' ? ' (rounded down to a coin)' : ''
  return `${last?.text}${rounded}${changed ? ', with change made' : ''}${fee}`
}

function checkedStory(campaign: Campaign, id: number): string {
  refuseIfFlagged(campaign, id)
  const dealing = dealingOf(campaign, id)
  const story = storyOf(campaign, dealing)
  if (story) return story
  const why = NOTHING_DOING[dealing.kind] ?? 'owes nothing on that loan.'
  throw new Refusal('invalid', `${accountName(campaign, dealing.detail.from)} ${why}`)
}

/** A date may be ahead of today only if it already was, the calendar having been set back. */
function dayOf(campaign: Campaign, { date }: Terms, was?: Day | null): Day | undefined {
  if (date === undefined || date === '') return undefined
  const almanac = almanacOf(campaign)
  const day = almanac.read(date, 'date')
  if (day <= almanac.today || day === was) return day
  const message = `${almanac.dated(day).text} has not come yet. Give today or an earlier day.`
  throw new Refusal('invalid', message, 'date')
}

export function deal(campaign: Campaign, given: Terms): { id: number } {
  const id = record(campaign, given.kind, intentOf(campaign, given), {
    day: dayOf(campaign, given),
  })
  campaign.describe(checkedStory(campaign, id))
  return { id }
}

export function dealingTerms(campaign: Campaign, { id }: { id: number }): Terms {
  return termsOf(campaign, dealingOf(campaign, id))
}

/** It keeps its place in the story, and must be possible there. What it upsets later is flagged. */
export function correctDealing(
  campaign: Campaign,
  { id, terms: given }: z.output<typeof correction>,
): void {
  const was = dealingOf(campaign, id)
  const [detail, day] = [intentOf(campaign, given, was), dayOf(campaign, given, was.day)]
  campaign.store.update('event', id, { kind: given.kind, detail, day })
  campaign.describe(`Corrected a transaction: ${checkedStory(campaign, id)}`)
}

export function removeDealing(campaign: Campaign, { id }: { id: number }): void {
  const story = storyOf(campaign, dealingOf(campaign, id)) ?? 'one that moved nothing'
  campaign.store.remove('event', id)
  campaign.describe(`Deleted a transaction: ${story}`)
}
