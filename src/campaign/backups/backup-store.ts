import type { Database } from 'better-sqlite3'
import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { FileFault, troubleOf } from '../database/faults.ts'
import { campaignIdOf, lastCommit, type CommitId } from '../database/lineage.ts'
import { copyInUse, UNFINISHED, writeWhole } from '../file/copies.ts'
import { peek } from '../file/inspection.ts'
import { formatOf } from '../file/migrations.ts'
import {
  backupName,
  backupsIn,
  DAY,
  namesIn,
  readBackup,
  type Backup,
  type Reason,
} from './backup.ts'
import {
  folderFor,
  folderLastOpenedAt,
  foldersElsewhere,
  register,
  sortByCampaign,
} from './folders.ts'
import { ReplayLog } from './replay-log.ts'
import { surplus } from './thinning.ts'

/** What this computer gives to the keeping of backups. */
export interface BackupHome {
  root: string
  now(): Date
}

/** A version of a campaign that can be written out as a file. */
export interface Version {
  commitId: CommitId
  write(path: string): void
}

/** The last version that a folder holds: the end of its log, or else its latest backup. */
export function lastVersionIn(folder: string): Version | undefined {
  const log = new ReplayLog(folder)
  const { state } = log
  if (state && readBackup({ path: join(folder, state.backup) }, lastCommit)) {
    return { commitId: state.end, write: (path) => log.rebuild(path) }
  }
  for (const backup of backupsIn(folder)) {
    const commitId = readBackup(backup, lastCommit)
    if (commitId) return { commitId, write: (path) => copyFileSync(backup.path, path) }
  }
  return undefined
}

/** The backups that were made of one campaign at one path. */
export class BackupStore {
  readonly folder: string
  readonly log: ReplayLog
  readonly #path: string
  readonly #now: () => Date

  private constructor(home: BackupHome, path: string, folder: string) {
    this.folder = folder
    this.log = new ReplayLog(folder)
    this.#path = path
    this.#now = home.now
  }

  /** For a campaign that is being opened. */
  static of(home: BackupHome, path: string, db: Database): BackupStore {
    sortByCampaign(home.root)
    const folder = folderFor(home.root, path, campaignIdOf(db))
    try {
      if (existsSync(home.root)) register(folder, path)
    } catch (error) {
      // The next backup fails in the same way, and is reported.
      if (!troubleOf(error)) throw error
    }
    return new BackupStore(home, path, folder)
  }

  /** For a file that would not open: by the campaign that it says it is, or else by its path. */
  static find(home: BackupHome, path: string): BackupStore | undefined {
    sortByCampaign(home.root)
    const id = existsSync(path) && readBackup({ path }, campaignIdOf)
    const folder = id ? folderFor(home.root, path, id) : folderLastOpenedAt(home.root, path)
    return folder ? new BackupStore(home, path, folder) : undefined
  }

  /** Latest first. */
  list(): Backup[] {
    return backupsIn(this.folder)
  }

  /** Backs up a campaign that stays in use meanwhile. */
  async take(reason: Reason, db: Database): Promise<void> {
    try {
      const backup = this.#place(reason)
      await copyInUse(db, backup.path)
      // Otherwise the file has changed or been closed, and the log has moved on.
      if (db.open) this.#startFrom(backup)
    } catch (error) {
      throw this.#diagnose(error)
    }
  }

  /** Makes a backup at once. */
  put(reason: Reason, write: (draft: string) => void): Backup {
    try {
      const backup = this.#place(reason)
      writeWhole(backup.path, write)
      this.#startFrom(backup)
      return backup
    } catch (error) {
      throw this.#diagnose(error)
    }
  }

  /** Makes a backup of what only the log holds, for when the file itself cannot be copied. */
  rescue(): void {
    if (this.log.state?.isAhead) this.put('rescued', (draft) => this.log.rebuild(draft))
  }

  /** Makes an earlier backup the last version again. */
  resumeFrom(backup: Backup): void {
    try {
      this.#startFrom(backup)
    } catch (error) {
      throw this.#diagnose(error)
    }
  }

  /** Starts the log from a sound backup, and only then lets older ones go. */
  #startFrom(start: Backup): void {
    peek(start.path, (db) =>
      this.log.startFrom(relative(this.folder, start.path), lastCommit(db), formatOf(db)),
    )
    const abandoned = namesIn(this.folder)
      .filter((name) => name.startsWith(UNFINISHED))
      .map((name) => join(this.folder, name))
      .filter(
        (path) => (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - DAY,
      )
    for (const path of [...surplus(this.list()).map(({ path }) => path), ...abandoned]) {
      if (path !== start.path) rmSync(path, { force: true })
    }
  }

  #place(reason: Reason): Backup {
    register(this.folder, this.#path)
    const time = this.#now().getTime()
    const [last] = this.list()
    const numbers = foldersElsewhere(this.folder).map((other) => backupsIn(other)[0]?.number ?? 0)
    const number = Math.max(last?.number ?? 0, ...numbers) + 1
    // However far the clock has jumped, either way, it is one more day of use.
    const isSameDay = last && Math.floor(last.time / DAY) === Math.floor(time / DAY)
    const day = last?.day === undefined ? 1 : last.day + (isSameDay ? 0 : 1)
    const id = backupName({ time, reason, number, day })
    return { id, path: join(this.folder, id), reason, time, number, day }
  }

  /** A copy that is damaged or locked out is the campaign's doing. The rest is the folder's. */
  #diagnose(error: unknown): unknown {
    const trouble = troubleOf(error)
    if (!trouble) return error
    if (trouble === 'damaged' || trouble === 'locked') return new FileFault(trouble, this.#path)
    return new FileFault(trouble === 'full' ? trouble : 'unreachable', this.folder)
  }
}
