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

/** The screen on which a flagged choice can be made again. */
export function fixFlagHref(
  { id, story }: CharacterView,
  { kind, eventId }: CharacterView['flags'][number],
): Href | undefined {
  const episode = story.find((episode) => episode.eventId === eventId)
  return kind === 'unfit-choice' && episode ? reopeningHref(id, episode) : undefined
}
