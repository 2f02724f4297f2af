import type { Columns, Store } from '../database/store.ts'
import { rowId } from '../inputs.ts'
import { z } from 'zod'

export const whose = z.object({ characterId: rowId })

/** Changes the row that has these keys, or adds it. */
export function put(
  store: Store,
  table: string,
  keys: Record<string, string | number>,
  columns: Columns,
): void {
  const condition = Object.keys(keys).map((key) => `${key} = ?`)
  const id = store.value(
    `SELECT id FROM ${table} WHERE ${condition.join(' AND ')}`,
    ...Object.values(keys),
  )
  if (id === undefined) store.insert(table, { ...keys, ...columns })
  else store.update(table, id, columns)
}
