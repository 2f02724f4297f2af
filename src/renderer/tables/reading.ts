import type { Doubt, Role, Split } from '../../rules/tables/layout.ts'
import type { Option } from '../ui/types.ts'

export const ROLES: Option<Role>[] = [
  { value: 'result', label: 'Result' },
  { value: 'range', label: 'Roll' },
  { value: 'from', label: 'From' },
  { value: 'to', label: 'To' },
  { value: 'weight', label: 'Weight' },
  { value: 'ignored', label: 'Ignored' },
]

export const SPLITS: Option<Split>[] = [
  { value: 'numbers', label: 'Numbers' },
  { value: 'tabs', label: 'Tabs' },
  { value: 'bars', label: 'Bars' },
  { value: 'commas', label: 'Commas' },
  { value: 'semicolons', label: 'Semicolons' },
  { value: 'spaces', label: 'Wide spaces' },
  { value: 'none', label: 'Nothing' },
]

export function headingOptions(most: number): Option<number>[] {
  return Array.from({ length: most + 1 }, (_, value) => ({
    value,
    label: ['None', 'First row'][value] ?? `${value} rows`,
  }))
}

/** The first few rows of a grid, and any that is in doubt. */
export function rowsToShow(count: number, first: number, doubts: Doubt[]): number[] {
  const rows = Array.from({ length: Math.min(count, first) }, (_, row) => row)
  return [...new Set([...rows, ...doubts.flatMap(({ row }) => row ?? [])])]
}

export function isInDoubt(doubts: Doubt[], row: number, column: number): boolean {
  return doubts.some(
    (doubt) => doubt.row === row || doubt.column === column || doubt.about === 'split',
  )
}
