import type { Change } from '../../api/protocol.ts'

/** Gives a promise if the change made it refetch. */
type Watcher = (tables: Change['tables']) => Promise<void> | undefined

const watchers = new Set<Watcher>()
let last: { serial: number; refetched: Promise<unknown> } | undefined

export function watchChanges(watcher: Watcher): () => void {
  watchers.add(watcher)
  return () => watchers.delete(watcher)
}

/** Resolves once every view that the change outdated is fresh. */
export function handleChange({ serial, tables }: Change): Promise<unknown> {
  // Compared for equality, since serials start again when the host does.
  if (last?.serial !== serial) {
    last = { serial, refetched: Promise.all([...watchers].map((watcher) => watcher(tables))) }
  }
  return last.refetched
}
