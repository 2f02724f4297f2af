import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { chapterOf } from '../records/order.ts'
import { allSessions } from '../records/sessions.ts'
import { backdate } from './backdate.ts'
import { placeOf, reach, sinceText } from './reach.ts'
import { recountsXp } from './recount.ts'
import { eitherSide } from './revisions.ts'

export interface Change {
  id: number
  label: string
  time: number
  /** The place in the story from which it holds, and the same in words. */
  since: number
  sinceText: string
  /** Something happened before it, to which it could be applied too. */
  hasPast: boolean
}

const CHANGES = `SELECT id, label, time, since, since > (SELECT min(at) FROM event) AS hasPast
  FROM ruleset WHERE label IS NOT NULL`

/** What this campaign has changed in its rules, latest first. */
export function listChanges({ store }: Campaign): Change[] {
  return store.all<Change>(`${CHANGES} ORDER BY id DESC`).map((row) => ({
    ...row,
    hasPast: Boolean(row.hasPast),
    sinceText: sinceText(row.since),
  }))
}

export const earlier = z.object({ before: z.int().optional() })

/** The sessions from which a change could hold, latest first. */
export function sessionsToReach(
  campaign: Campaign,
  { before }: z.output<typeof earlier>,
): { begun: boolean; sessions: { id: number; label: string }[] } {
  const last = before === undefined ? Infinity : chapterOf(before - 1)
  const sessions = allSessions(campaign).filter(({ number }) => number <= last)
  return {
    begun: campaign.store.value('SELECT min(at) FROM event') !== undefined,
    sessions: sessions.map(({ id, number, title }) => ({
      id,
      label: `From session ${number}${title && `: ${title}`}`,
    })),
  }
}

export const backdating = z.object({ id: rowId, from: reach })

/** Applies a change that was already made from an earlier point. */
export function backdateChange(
  campaign: Campaign,
  { id, from }: z.output<typeof backdating>,
): void {
  const { store } = campaign
  const change = found(store.get<Change>(`${CHANGES} AND id = ?`, id), 'change to the rules')
  const since = placeOf(campaign, from)
  if (since >= change.since) {
    const message = `It already holds ${sinceText(change.since).toLowerCase()}. Choose an earlier session.`
    throw new Refusal('invalid', message, 'from')
  }
  const { before, after } = eitherSide(campaign, id)
  if (recountsXp(before, after)) {
    const message =
      'Everyone’s XP was recounted when this was changed. Undo it in History, and make it again from the start.'
    throw new Refusal('against-rules', message, 'from')
  }
  store.update('ruleset', id, { since })
  backdate(campaign, id, from)
  campaign.describe(`${change.label}, ${sinceText(since).toLowerCase()}`)
}
