import type { Component } from 'svelte'
import type { Icon } from '../ui/types.ts'

/** A feature's `screens.ts` has a list of these as its default export. */
export interface Screen {
  /** Such as "/sessions/:id". Each `:name` matches a row's id, and is a number prop of the screen. */
  path: `/${string}`
  component: Component<never>
  /** Stays mounted among the paths that share its component, and so is handed changing ids. */
  stays?: boolean
  sidebar?: { label: string; icon: Icon; order: number; group?: 'top' | 'bottom' }
}

/** The ids that a path gives a pattern's parameters, if it fits the pattern. */
export function idsIn(path: string, pattern: string): Record<string, number> | undefined {
  const match = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>\\d+)')}/?$`).exec(path)
  if (!match) return undefined
  return Object.fromEntries(
    Object.entries(match.groups ?? {}).map(([name, id]) => [name, Number(id)]),
  )
}

export function isWithin(path: string, section: string): boolean {
  return path === section || path.startsWith(`${section}/`)
}
