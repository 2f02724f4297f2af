import type { Store } from '../database/store.ts'

/** The ids of those whose stored figures or flags were written, whether or not they came out the same. */
export type Touched = Record<'character' | 'account' | 'event' | 'loan', number[]>

/** Whose figures each table holds, and the column that says so. */
const OWNERS: [table: string, owner: keyof Touched][] = [
  ['derived_standing', 'character'],
  ['derived_coins', 'account'],
  ['derived_goods', 'account'],
  ['derived_flag', 'event'],
  ['waiver', 'event'],
]

/** Starts noting what the folds write. Call it within a rehearsal, whose rollback clears it away. */
export function noteTouches({ db }: Store): void {
  db.exec('CREATE TEMP TABLE touched (owner TEXT, id INTEGER)')
  for (const [table, owner] of OWNERS) {
    for (const action of ['INSERT', 'UPDATE', 'DELETE']) {
      const row = action === 'DELETE' ? 'old' : 'new'
      db.exec(
        `CREATE TEMP TRIGGER touch_${table}_${action} AFTER ${action} ON main.${table}
         BEGIN INSERT INTO touched VALUES ('${owner}', ${row}.${owner}_id); END`,
      )
    }
  }
  for (const [action, row] of Object.entries({ INSERT: 'new', DELETE: 'old' })) {
    db.exec(
      `CREATE TEMP TRIGGER touch_loan_${action} AFTER ${action} ON main.derived_transfer
       WHEN ${row}.loan_id IS NOT NULL BEGIN
         INSERT INTO touched VALUES ('loan', ${row}.loan_id), ('account', ${row}.from_id), ('account', ${row}.to_id);
       END`,
    )
  }
  // A new price moves nothing, yet changes what its holders are worth.
  db.exec(
    `CREATE TEMP TRIGGER touch_item AFTER UPDATE ON main.item BEGIN
       INSERT INTO touched SELECT 'account', account_id FROM derived_goods WHERE item_id = new.id;
     END`,
  )
}

export function everyone(store: Store): Touched {
  const ids = (table: string): number[] => store.column(`SELECT id FROM ${table}`)
  return {
    character: ids('character'),
    account: ids('account'),
    event: store.column('SELECT DISTINCT event_id FROM derived_flag'),
    loan: store.column('SELECT DISTINCT loan_id FROM derived_transfer WHERE loan_id IS NOT NULL'),
  }
}

export function touchedSoFar(store: Store): Touched {
  const ids = (owner: keyof Touched): number[] =>
    store.column('SELECT DISTINCT id FROM touched WHERE owner = ?', owner)
  return {
    character: ids('character'),
    account: ids('account'),
    event: ids('event'),
    loan: ids('loan'),
  }
}
