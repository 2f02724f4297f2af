import type { Component } from 'svelte'

/** A feature's `panels.ts` has a list of these as its default export. */
export interface Panel {
  /** A `Section` that makes its own queries, and draws nothing if it has nothing to say. */
  component: Component
  column: 'main' | 'side'
  order: number
}

const panels = Object.values(
  import.meta.glob<Panel[]>('../*/panels.ts', { import: 'default', eager: true }),
).flat()

export function panelsIn(column: Panel['column']): Panel[] {
  return panels.filter((panel) => panel.column === column).sort((a, b) => a.order - b.order)
}
