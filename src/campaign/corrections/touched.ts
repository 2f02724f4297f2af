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

const holdersOf = (item: string): string =>
  `SELECT 'account', account_id FROM derived_goods WHERE item_id = ${item}`

const EVERY_HOLDER = `SELECT 'account', id FROM account
  UNION SELECT 'loan', loan_id FROM derived_transfer WHERE loan_id IS NOT NULL`

/** Changes that no fold writes down, and whose figures each of them alters all the same. */
const UNFOLDED: [change: string, whom: string][] = [
  ['UPDATE ON main.item', holdersOf('new.id')],
  ["INSERT ON main.event WHEN new.kind = 'reveal'", holdersOf("new.detail ->> 'itemId'")],
  ["DELETE ON main.event WHEN old.kind = 'reveal'", holdersOf("old.detail ->> 'itemId'")],
  ['UPDATE ON main.account', "VALUES ('account', new.id)"],
  [
    'DELETE ON main.character',
    "SELECT 'character', character_id FROM derived_standing WHERE employer_id = old.id",
  ],
  ['INSERT ON main.ruleset', EVERY_HOLDER],
  ['UPDATE ON main.ruleset', EVERY_HOLDER],
  ['DELETE ON main.ruleset', EVERY_HOLDER],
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
  for (const [n, [change, whom]] of UNFOLDED.entries()) {
    db.exec(`CREATE TEMP TRIGGER touch_${n} AFTER ${change} BEGIN INSERT INTO touched ${whom}; END`)
  }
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
