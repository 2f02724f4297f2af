import type { Choices } from '../../rules/tables/layout.ts'
import { readTable, type ReadTable } from '../../rules/tables/table.ts'
import type { Campaign } from '../campaign.ts'
import { found } from '../inputs.ts'

export interface TableRef {
  id: number
  name: string
}

export interface TableText {
  body: string
  /** What the GM has confirmed, as JSON. */
  layout: string | null
}

export function tableOf({ store }: Campaign, id: number): TableRef & TableText {
  return found(
    store.get('SELECT id, name, body, layout FROM random_table WHERE id = ?', id),
    'table',
  )
}

/** What the GM has confirmed for a table with just this text. */
export function layoutFor({ store }: Campaign, body: string): string | null {
  const sql = 'SELECT layout FROM random_table WHERE body = ? AND layout IS NOT NULL ORDER BY id'
  return store.get<TableText>(sql, body)?.layout ?? null
}

/** The layout of a table from before any was asked for. */
export const UNASKED = '{}'

/** A list from then was rolled evenly, line by line. A guess must not change that unasked. */
function asItWasRolled(body: string): Choices {
  const { doubts, layout } = readTable(body)
  if (layout.roles.some((role) => role === 'range' || role === 'from')) return {}
  const isInDoubt = (part: keyof Choices): boolean => doubts.some(({ about }) => about === part)
  return {
    ...(isInDoubt('split') && { split: 'none' }),
    ...(isInDoubt('headingRows') && { headingRows: 0 }),
    ...(isInDoubt('roles') && { roles: [] }),
  }
}

export function readStored({ body, layout }: TableText): ReadTable {
  if (layout === null) return readTable(body)
  const chosen = layout === UNASKED ? asItWasRolled(body) : (JSON.parse(layout) as Choices)
  return { ...readTable(body, chosen), doubts: [] }
}

export const questionsOf = ({ doubts }: ReadTable): string =>
  doubts.map(({ question }) => question).join(' ')
