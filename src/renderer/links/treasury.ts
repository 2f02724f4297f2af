import type { Href } from '../ui/types.ts'

export const TABS = ['ledger', 'items', 'debts'] as const
export type Tab = (typeof TABS)[number]

interface TreasuryQuery {
  holder?: number
  tab?: Tab
  /** Words to search the items for. */
  find?: string
  /** A kind of transaction, whose form opens on arrival. */
  deal?: string
}

export function treasuryHref(wanted: TreasuryQuery = {}): Href {
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined)
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]))
  return query.size > 0 ? `#/treasury?${query}` : '#/treasury'
}
