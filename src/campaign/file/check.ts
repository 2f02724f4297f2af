import type { Campaign } from '../campaign.ts'
import { refoldAll } from '../folds/refold.ts'
import { INDEXED_WORDS } from '../search/indexing.ts'
import { copyOf } from './file.ts'

export interface Disagreement {
  /** Which figures, such as "standing" or "transfer". */
  figures: string
  /** Stored rows that the facts do not give, and rows that they give but are not stored. */
  wrong: string[]
  missing: string[]
}

function rowsOf({ store }: Campaign, table: string): Set<string> {
  const pairs = store.columnsOf(table).map((column) => `'${column}', "${column}"`)
  return new Set(store.column<string>(`SELECT json_object(${pairs.join()}) FROM ${table}`))
}

/** Works every figure out again from the facts, on a copy, and lists where the file disagrees. */
export function checkFigures(campaign: Campaign): Disagreement[] {
  const fresh = copyOf(campaign)
  try {
    const tables = fresh.store
      .tables('derived')
      .concat(INDEXED_WORDS)
      .map((table) => ({ table, stored: rowsOf(fresh, table) }))
    refoldAll(fresh)
    return tables
      .map(({ table, stored }) => {
        const worked = rowsOf(fresh, table)
        return {
          figures: table.replace('derived_', ''),
          wrong: [...stored.difference(worked)],
          missing: [...worked.difference(stored)],
        }
      })
      .filter(({ wrong, missing }) => wrong.length + missing.length > 0)
  } finally {
    fresh.close()
  }
}
