import type { CharacterView } from '../characters/view.ts'
import { levelHref, openingHref } from '../links/party.ts'
import type { Href } from '../ui/types.ts'

/** Where a turn in a character's story is changed, if it holds choices. */
export function reopeningHref(
  id: number,
  { kind, eventId }: CharacterView['story'][number],
): Href | undefined {
  if (kind === 'join') return openingHref({ id })
  return kind === 'level' ? levelHref({ id }, eventId) : undefined
}

/** Where a flagged choice is made again. */
export function mendingHref(
  { id, story }: CharacterView,
  { kind, eventId }: CharacterView['flags'][number],
): Href | undefined {
  const episode = story.find((episode) => episode.eventId === eventId)
  return kind === 'unfit-choice' && episode ? reopeningHref(id, episode) : undefined
}
