import type { Campaign } from '../campaign.ts'
import { chapterOf } from '../records/order.ts'
import { sessionsAttended } from '../records/sessions.ts'
import type { Episode } from '../story/career.ts'

/** A newcomer is often made between sessions. Those who were there from the start are none. */
export function isDebut({ kind, at }: Episode): boolean {
  return kind === 'join' && chapterOf(at) >= 0
}

/** The number of the session that a turn is told under: for a newcomer, the first that they play. */
export function toldUnder(campaign: Campaign, characterId: number, episode: Episode): number {
  const first = isDebut(episode) ? sessionsAttended(campaign, characterId)[0] : undefined
  return first ?? chapterOf(episode.at)
}
