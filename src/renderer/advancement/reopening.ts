import type { CharacterView } from '../characters/view.ts'
import { levelHref, openingHref } from '../links/party.ts'
import type { Href } from '../ui/types.ts'

/** The screen that edits an event of a character's story, if the event holds choices. */
export function reopeningHref(
  id: number,
  { kind, eventId }: CharacterView['story'][number],
): Href | undefined {
  if (kind === 'join') return openingHref({ id })
  return kind === 'level' ? levelHref({ id }, eventId) : undefined
}

/** The screen on which a flagged choice can be made again, or a job's dates changed. */
export function fixFlagHref(
  { id, story }: CharacterView,
  { kind, eventId }: CharacterView['flags'][number],
): Href | undefined {
  if (kind === 'double-booked') return '#/calendar'
  const episode = story.find((episode) => episode.eventId === eventId)
  return kind === 'unfit-choice' && episode ? reopeningHref(id, episode) : undefined
}
