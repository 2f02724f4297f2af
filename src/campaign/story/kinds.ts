import { Refusal } from '../../rules/refusal.ts'
import type { StoryEvent } from '../records/events.ts'
import type { EventKind } from './event-kind.ts'

const features = import.meta.glob<Record<string, EventKind>>('./events/*.ts', {
  eager: true,
})

let kinds: Map<string, EventKind> | undefined

export function kindOf(event: StoryEvent): EventKind {
  kinds ??= new Map(
    Object.values(features)
      .flatMap((feature) => Object.values(feature))
      .map((kind) => [kind.kind, kind]),
  )
  const kind = kinds.get(event.kind)
  if (!kind) throw new Refusal('file', `This campaign holds an unknown event, "${event.kind}".`)
  return kind
}
