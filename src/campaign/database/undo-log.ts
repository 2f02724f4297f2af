import type { RowChange } from './changes.ts'
import type { Store } from './store.ts'

/** How many steps back undo reaches. */
export const UNDO_REACH = 1000

/** A pause longer than this ends a run of typing. */
const COALESCE_PAUSE_MS = 120_000

export interface NewStep {
  label: string
  time: number
  /** Steps that follow one another with the same key are undone together. */
  coalesceKey: string | undefined
  changes: RowChange[]
}

function stepToExtend(store: Store, { coalesceKey, time }: NewStep): number | undefined {
  return store.value(
    `SELECT id FROM kept_step
     WHERE id = (SELECT max(id) FROM kept_step) AND coalesce_key = ? AND NOT undone AND time > ?`,
    coalesceKey ?? null,
    time - COALESCE_PAUSE_MS,
  )
}

/** Folds an update into the step's earlier change to that row, so that typing does not grow the file. */
function absorb(store: Store, stepId: number, change: RowChange): boolean {
  if (change.before === null || change.after === null) return false
  const earlier = store.value(
    'SELECT max(id) FROM kept_change WHERE step_id = ? AND table_name = ? AND row_id = ?',
    stepId,
    change.table,
    change.rowId,
  )
  if (earlier !== undefined) store.update('kept_change', earlier, { after: change.after })
  return earlier !== undefined
}

export function logStep(store: Store, step: NewStep): void {
  const { label, time, coalesceKey, changes } = step
  const ongoing = stepToExtend(store, step)
  store.run('DELETE FROM kept_step WHERE undone')
  if (ongoing) store.update('kept_step', ongoing, { label, time })
  const stepId = ongoing ?? store.insert('kept_step', { label, time, coalesce_key: coalesceKey })

  for (const change of changes) {
    if (ongoing && absorb(store, stepId, change)) continue
    const { table, rowId, before, after } = change
    store.insert('kept_change', {
      step_id: stepId,
      table_name: table,
      row_id: rowId,
      before,
      after,
    })
  }
  store.run(
    'DELETE FROM kept_step WHERE id <= (SELECT id FROM kept_step ORDER BY id DESC LIMIT 1 OFFSET ?)',
    UNDO_REACH,
  )
}

/** The id of the latest step that was ever logged. It only rises, so it can stand in for a clock. */
export function stepsCounted(store: Store): number {
  return store.value("SELECT seq FROM sqlite_sequence WHERE name = 'kept_step'") ?? 0
}

export function changesOf(store: Store, stepId: number): RowChange[] {
  return store.all(
    `SELECT table_name AS "table", row_id AS rowId, before, after
     FROM kept_change WHERE step_id = ? ORDER BY id`,
    stepId,
  )
}
