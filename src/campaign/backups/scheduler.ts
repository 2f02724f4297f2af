import type { Database } from 'better-sqlite3'
import type { Commit } from '../campaign.ts'
import { troubleOf } from '../database/faults.ts'
import { isSameCommit, lastCommit, type CommitId } from '../database/lineage.ts'
import { copyNow } from '../file/copies.ts'
import { FORMAT, formatOf } from '../file/migrations.ts'
import type { BackupStore } from './backup-store.ts'
import { DAY, readBackup, type Backup, type Reason } from './backup.ts'

const RETRY_MS = 600_000

/** These are left out if the last backup already holds everything. */
const ROUTINE: Reason[] = ['opening', 'daily']

/** When an open campaign is backed up. */
export class Scheduler {
  readonly backups: BackupStore
  readonly #now: () => Date
  #failure: { error: unknown; time: number } | undefined
  #lastRoutine: number | undefined
  /** Whether the log's backup, and any lasting one, may be of a file that had not all arrived. */
  #isOutdated = false
  #hasDoubt = false
  #queue: Promise<unknown> = Promise.resolve()
  #waiting = 0

  constructor(backups: BackupStore, now: () => Date) {
    this.backups = backups
    this.#now = now
  }

  /** Why the last backup failed, until one is made. */
  get failure(): unknown {
    return this.#failure?.error
  }

  /** The backup that a window should make now, if any. */
  due(latest: CommitId): Reason | undefined {
    if (this.#waiting > 0 || this.#isResting) return undefined
    if (this.#lastRoutine === undefined) return 'opening'
    if (this.#since(this.#lastRoutine) >= DAY) return 'daily'
    const { log } = this.backups
    return log.isLong || !this.#holds(latest) ? 'latest' : undefined
  }

  /** The same for a terminal, which opens the campaign anew for each command. */
  dueInTerminal(): Reason | undefined {
    if (this.#since(this.#lastLasting()?.time ?? -Infinity) >= DAY) return 'daily'
    return this.backups.log.isLong ? 'latest' : undefined
  }

  /** One at a time, each from the connection as it is when its turn comes. */
  async backUp(reason: Reason, connection: () => Database): Promise<void> {
    this.#waiting++
    const turn = this.#queue.then(() => this.#attempt(reason, connection))
    this.#queue = turn.catch(() => undefined)
    await turn.finally(() => this.#waiting--)
  }

  /** The file has changed though its last commit has not, so what was copied of it was not whole. */
  doubtCopies(): void {
    this.#isOutdated = this.#hasDoubt = true
    this.#failure = undefined
  }

  /** Sees that the version in the file could be rebuilt, by a backup now if the log falls short. */
  secure(db: Database): void {
    // A folder that cannot be reached fails at once, but these would hold up every command.
    const isSlowToFail = ['full', 'damaged'].includes(troubleOf(this.failure) ?? '')
    if (!(isSlowToFail && this.#isResting)) this.secureAtAnyCost(db)
  }

  secureAtAnyCost(db: Database): void {
    this.#quietly(() => {
      if (this.#holds(lastCommit(db))) return
      this.backups.put('latest', (draft) => copyNow(db, draft))
      this.#isOutdated = false
    })
  }

  /** Adds a commit to the log or, where the log cannot take it, makes a backup. */
  record(commit: Commit, db: Database): void {
    try {
      if (!this.backups.log.append(commit)) this.secure(db)
    } catch {
      this.secure(db)
    }
  }

  /** At once, since the process may be about to end. With no connection, from the log. */
  backUpOnClosing(db: Database | undefined): void {
    this.#quietly(() => {
      if (!db) this.backups.rescue()
      else if (!this.#upToDate(db)) this.backups.put('closing', (draft) => copyNow(db, draft))
    })
  }

  async #attempt(reason: Reason, connection: () => Database): Promise<void> {
    const db = connection()
    const isRoutine = ROUTINE.includes(reason)
    try {
      const standing = isRoutine && this.#upToDate(db)
      if (standing) this.backups.resumeFrom(standing)
      else await this.backups.take(reason, db)
      if (isRoutine) this.#lastRoutine = this.#now().getTime()
      if (db.open) this.#isOutdated = false
      if (db.open && reason !== 'latest') this.#hasDoubt = false
      this.#failure = undefined
    } catch (error) {
      // The file changed on disk and was opened afresh. If it was closed instead, this throws.
      if (!db.open) return this.#attempt(reason, connection)
      this.#note(error)
      throw error
    }
  }

  /** A backup that fails does not stop the GM's work. The window shows `failure` instead. */
  #quietly(work: () => unknown): void {
    try {
      work()
    } catch (error) {
      this.#note(error)
    }
  }

  #note(error: unknown): void {
    if (troubleOf(error) !== 'locked') this.#failure = { error, time: this.#now().getTime() }
  }

  get #isResting(): boolean {
    return this.#failure !== undefined && this.#since(this.#failure.time) < RETRY_MS
  }

  /** A clock that has been put back counts as time gone by. */
  #since(time: number): number {
    return Math.abs(this.#now().getTime() - time)
  }

  #holds(commitId: CommitId): boolean {
    return !this.#isOutdated && this.backups.log.reaches(commitId)
  }

  #lastLasting(): Backup | undefined {
    return this.backups.list().find(({ reason }) => reason !== 'latest')
  }

  /** The last lasting backup, if the campaign has not changed since. */
  #upToDate(db: Database): Backup | undefined {
    const last = !this.#hasDoubt && this.#lastLasting()
    const commitId = lastCommit(db)
    const isSame = (backup: Database): boolean =>
      formatOf(backup) === FORMAT && isSameCommit(commitId, lastCommit(backup))
    return last && readBackup(last, isSame) ? last : undefined
  }
}
