import { fromJson, type Columns, type Store } from './store.ts'

/** A fact's row before and after, as JSON. Null stands for no row. */
export interface RowChange {
  table: string
  rowId: number
  before: string | null
  after: string | null
}

/** Reports every change to a fact, cascades included, so that no command has to opt in to undo. */
export function watchFacts(store: Store, report: (change: RowChange) => void): void {
  store.db.function('report_change', (table, rowId, before, after) => {
    if (before !== after) report({ table, rowId, before, after } as RowChange)
  })
  for (const table of store.tables('fact')) {
    const columns = store.columnsOf(table)
    const image = (row: string): string =>
      `json_object(${columns.map((column) => `'${column}', ${row}."${column}"`).join()})`
    const triggers = {
      INSERT: `new.id, NULL, ${image('new')}`,
      UPDATE: `new.id, ${image('old')}, ${image('new')}`,
      DELETE: `old.id, ${image('old')}, NULL`,
    }
    for (const [action, parameters] of Object.entries(triggers)) {
      store.db.exec(
        `CREATE TEMP TRIGGER watch_${table}_${action} AFTER ${action} ON main.${table}
         BEGIN SELECT report_change('${table}', ${parameters}); END`,
      )
    }
  }
}

/** Makes the changes again, in order. */
export function replay(store: Store, changes: RowChange[]): void {
  // A child's row may come back before its parent's.
  store.db.pragma('defer_foreign_keys = ON')
  for (const { table, rowId, before, after } of changes) {
    if (after === null) store.remove(table, rowId)
    else if (before === null) store.insert(table, fromJson<Columns>(after))
    else store.update(table, rowId, fromJson<Columns>(after))
  }
}

export function inverse(changes: RowChange[]): RowChange[] {
  return changes.map((c) => ({ ...c, before: c.after, after: c.before })).reverse()
}
