import type { Database } from 'better-sqlite3'
import { createHash } from 'node:crypto'
import { journalNonce } from './header.ts'
import type { Store } from './store.ts'

/** Older writers are forgotten. A version from before them counts as diverged, so both are kept. */
const MOST_WRITERS = 5000

/** One commit, told from any other in any copy of the file. */
export interface CommitId {
  token: string
  serial: number
}

/** A connection's last commit. Format 1 recorded only the commit id. */
export interface Writer extends CommitId {
  last_step?: number | null
  journal_nonce?: number | null
}

/** Latest first. */
export function writersOf(db: Database): Writer[] {
  return db.prepare<[], Writer>('SELECT * FROM kept_writer ORDER BY serial DESC').all()
}

export function lastCommit(db: Database): CommitId {
  const latest = db.prepare<[], CommitId>(
    'SELECT token, serial FROM kept_writer ORDER BY serial DESC',
  )
  return latest.get() ?? { token: '', serial: 0 }
}

/** The same in every copy and version of a campaign, since it comes from the commit that made it. */
export function campaignIdOf(db: Database): string {
  const first = db.prepare('SELECT token FROM kept_writer ORDER BY serial').pluck().get()
  return createHash('sha256').update(String(first)).digest('hex').slice(0, 12)
}

export function isSameCommit(one: CommitId, other: CommitId | undefined): boolean {
  return one.token === other?.token && one.serial === other.serial
}

/** Whether the file holds that commit, and so all that came before it. */
export function descendsFrom(db: Database, { token, serial }: CommitId): boolean {
  // While a sync client is writing the file, its index may be of one version and its rows of another.
  const holds = db.prepare('SELECT 1 FROM kept_writer NOT INDEXED WHERE token = ? AND serial >= ?')
  return holds.get(token, serial) !== undefined
}

export function recordCommit(store: Store, token: string): CommitId {
  const serial = (store.value('SELECT max(serial) FROM kept_writer') ?? 0) + 1
  store.run(
    `INSERT OR REPLACE INTO kept_writer (token, serial, last_step)
     VALUES (?, ?, (SELECT coalesce(max(id), 0) FROM kept_step))`,
    token,
    serial,
  )
  // Apart from the insert, since there is no journal until something has been written.
  const nonce = store.db.memory ? null : journalNonce(store.db.name)
  store.run('UPDATE kept_writer SET journal_nonce = ? WHERE token = ?', nonce, token)
  store.run(
    `DELETE FROM kept_writer
     WHERE serial > (SELECT min(serial) FROM kept_writer)
       AND serial <= (SELECT serial FROM kept_writer ORDER BY serial DESC LIMIT 1 OFFSET ?)`,
    MOST_WRITERS,
  )
  return { token, serial }
}
