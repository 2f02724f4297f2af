// A backup, and the statements of every commit made on this computer since. It costs a command far
// less than a backup would, and from it the last version is rebuilt after the file is lost.
import Database from 'better-sqlite3'
import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { Commit } from '../campaign.ts'
import { troubleOf } from '../database/faults.ts'
import { isSameCommit, type CommitId } from '../database/lineage.ts'
import { Store } from '../database/store.ts'
import { FORMAT } from '../file/migrations.ts'

/** Beyond this many bytes, it is time for a new backup to start from. */
const LONG = 32e6

/** The first entry names a backup, and each later one holds the next commit's statements. */
const SCHEMA = `
  PRAGMA auto_vacuum = FULL;
  CREATE TABLE IF NOT EXISTS entry (
    serial INTEGER PRIMARY KEY, token TEXT NOT NULL, backup TEXT, format INTEGER, writes BLOB
  ) STRICT`

/** Each statement's text is held once. */
type Packed = [statements: string[], runs: [statement: number, parameters: unknown[]][]]

export interface LogState {
  /** The name of the backup that it starts from, and that backup's format. */
  backup: string
  format: number
  /** The last commit that it can rebuild, and whether the backup lacks that. */
  end: CommitId
  isAhead: boolean
}

function pack({ writes }: Commit): Buffer {
  const statements = new Map<string, number>()
  const runs = writes.map(([sql, parameters]): Packed[1][number] => {
    if (!statements.has(sql)) statements.set(sql, statements.size)
    return [statements.get(sql) ?? 0, parameters]
  })
  return serialize([[...statements.keys()], runs] satisfies Packed)
}

function endOf(log: Database.Database): CommitId | undefined {
  return log.prepare<[], CommitId>('SELECT token, serial FROM entry ORDER BY serial DESC').get()
}

/** Every process that opens the campaign shares it, so it holds no state but its file. */
export class ReplayLog {
  readonly #folder: string
  readonly #path: string

  constructor(folder: string) {
    this.#folder = folder
    this.#path = join(folder, 'replay-log.sqlite')
  }

  /** Undefined if there is no log, or it or its backup has been lost. */
  get state(): LogState | undefined {
    if (!existsSync(this.#path)) return undefined
    try {
      return this.#use('deferred', (log) => {
        const start = log
          .prepare<[], CommitId & { backup: string; format: number }>(
            'SELECT serial, backup, format FROM entry ORDER BY serial',
          )
          .get()
        const end = endOf(log)
        if (!start || !end || !existsSync(join(this.#folder, start.backup))) return undefined
        return { ...start, end, isAhead: end.serial > start.serial }
      })
    } catch (error) {
      if (!troubleOf(error)) throw error
      if (troubleOf(error) === 'damaged') rmSync(this.#path, { force: true })
      return undefined
    }
  }

  get isLong(): boolean {
    return (statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0) > LONG
  }

  /** Whether the commit after this one could be added. */
  reaches(commitId: CommitId): boolean {
    const { state } = this
    return state?.format === FORMAT && isSameCommit(commitId, state.end)
  }

  /** False, with nothing added, if that would leave a gap. */
  append(commit: Commit): boolean {
    const { serial, token } = commit.commitId
    return this.#use('immediate', (log) => {
      if (endOf(log)?.serial !== serial - 1) return false
      const insert = log.prepare('INSERT INTO entry (serial, token, writes) VALUES (?, ?, ?)')
      return insert.run(serial, token, pack(commit)).changes > 0
    })
  }

  /** Starts from a new backup, keeping the commits that were made while it was being copied. */
  startFrom(backup: string, { serial, token }: CommitId, format: number): void {
    const isSameFormat = this.state?.format === format
    this.#use('immediate', (log) => {
      const holds = log.prepare('SELECT 1 FROM entry WHERE serial = ? AND token = ?')
      const lastDropped = isSameFormat && holds.get(serial, token) ? serial : Infinity
      log.prepare('DELETE FROM entry WHERE serial <= ?').run(lastDropped)
      log.prepare('INSERT INTO entry VALUES (?, ?, ?, ?, NULL)').run(serial, token, backup, format)
    })
  }

  /** Writes the campaign as it was at the end of the log. */
  rebuild(path: string): void {
    this.#use('deferred', (log) => {
      const column = <Cell>(name: string): Cell[] =>
        log.prepare<[], Cell>(`SELECT ${name} FROM entry WHERE ${name} NOT NULL`).pluck().all()
      copyFileSync(join(this.#folder, ...column<string>('backup')), path)
      const store = new Store(new Database(path))
      try {
        store.db.transaction(() => {
          store.db.pragma('defer_foreign_keys = ON')
          for (const writes of column<Buffer>('writes')) {
            const [statements, runs] = deserialize(writes) as Packed
            for (const [n, parameters] of runs) store.run(statements[n] ?? '', ...parameters)
          }
        })()
      } catch (error) {
        // A log that was spoilt leaves its backup as the last version that can be had.
        if ((troubleOf(error) ?? 'damaged') !== 'damaged') throw error
      } finally {
        store.db.close()
      }
    })
  }

  #use<Result>(lock: 'deferred' | 'immediate', work: (log: Database.Database) => Result): Result {
    const log = new Database(this.#path)
    try {
      // The campaign's own file is flushed, so a power cut that spoils the log alone loses nothing.
      log.pragma('synchronous = OFF')
      if (!log.pragma('schema_version', { simple: true })) log.exec(SCHEMA)
      return log.transaction(() => work(log))[lock]()
    } finally {
      log.close()
    }
  }
}
