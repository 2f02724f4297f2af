import type { Database } from 'better-sqlite3'
import { existsSync, statSync } from 'node:fs'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign, Commit, Environment } from '../campaign.ts'
import { asFileFault, FileFault, troubleOf } from '../database/faults.ts'
import { journalOf } from '../database/header.ts'
import { descendsFrom, isSameCommit, lastCommit, type CommitId } from '../database/lineage.ts'
import { copyNow } from '../file/copies.ts'
import { isWritable, openCampaign, BUSY_TIMEOUT_MS, shrink } from '../file/file.ts'
import { FORMAT, formatOf } from '../file/migrations.ts'
import { BackupStore, lastVersionIn, type BackupHome } from './backup-store.ts'
import type { Backup, Reason } from './backup.ts'
import { checkDescent, keepOurs, keptForGood, undecided } from './divergence.ts'
import { realPath } from './folders.ts'
import { Scheduler } from './scheduler.ts'

interface FileStatus {
  inode: string
  /** Differs once anything at all has been done to the file. */
  state: string
  writable: boolean
}

function statusOf(path: string): FileStatus | undefined {
  try {
    const { dev, ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true })
    const writable = isWritable(path)
    const hasJournal = existsSync(journalOf(realPath(path)))
    return {
      inode: `${dev} ${ino}`,
      state: [ino, size, mtimeNs, ctimeNs, writable, hasJournal].join(),
      writable,
    }
  } catch {
    return undefined
  }
}

export type Finding =
  /** The file is as it was, or has been written to but is at the same commit, or at a later one. */
  | { found: 'untouched' | 'same' | 'changed' }
  /** The GM has chosen the other of two versions, in another process. */
  | { found: 'switched' }
  /** `ours` is this computer's version, set aside. */
  | { found: 'replaced'; ours: Backup | undefined }

interface Connection {
  campaign: Campaign
  backups: BackupStore
  commitId: CommitId
  /** Whether the file turned out to lack changes that were made here. */
  hasDiverged: boolean
}

export interface OpenOptions {
  /** The GM has just chosen this version, so is not asked about any other. */
  isChosen?: boolean
}

/** A campaign on a disk that other programs use too: the command line, a sync client, the GM. */
export class OpenFile {
  readonly path: string
  scheduler: Scheduler
  /** Why the file cannot be used, as of the last look. */
  fault: unknown
  readonly #home: BackupHome
  readonly #environment: Environment
  #campaign: Campaign
  #commitId: CommitId
  #seen: FileStatus | undefined
  /** Whether the file that the connection holds has been written over. */
  #overwritten = false
  /** Whether the file holds commits from elsewhere that the window has not been told of. */
  #behind = false
  #hasWritten = false
  /** The last commit that came from elsewhere, perhaps ahead of the pages that it wrote. */
  #arrived: CommitId | undefined

  constructor(path: string, home: BackupHome, environment: Environment, options: OpenOptions = {}) {
    this.path = path
    this.#home = home
    this.#environment = environment
    this.#seen = statusOf(path)
    const { campaign, backups, commitId } = this.#connect(BUSY_TIMEOUT_MS, options)
    this.#campaign = campaign
    this.#commitId = commitId
    this.scheduler = new Scheduler(backups, home.now)
  }

  get campaign(): Campaign {
    if (this.fault) throw this.fault
    return this.#campaign
  }

  get backups(): BackupStore {
    return this.scheduler.backups
  }

  get isReadOnly(): boolean {
    return !this.#seen?.writable
  }

  /** The last commit that is known here. */
  get commitId(): CommitId {
    return this.#commitId
  }

  /**
   * Catches up with whatever has been done to the file, and sets `fault` if it cannot. SQLite may
   * not notice a file that was overwritten, so any change on disk means a new connection.
   */
  look(busyTimeout: number): Finding {
    const now = statusOf(this.path)
    const isAsSeen = now && now.state === this.#seen?.state
    if (isAsSeen && !this.fault && !this.#behind) return { found: 'untouched' }
    if (now && now.inode === this.#seen?.inode) this.#overwritten ||= !isAsSeen
    if (now?.inode !== this.#seen?.inode && !this.fault) this.#secureUnlinked()
    try {
      if (!now) throw new FileFault('moved', this.path)
      const finding = this.#reconnect(busyTimeout)
      this.#seen = now
      this.fault = undefined
      this.#overwritten = this.#behind = false
      return finding
    } catch (error) {
      this.fault = asFileFault(error, this.path)
      return { found: 'same' }
    }
  }

  /** How long a statement waits for another program's lock. */
  setBusyTimeout(busyTimeout: number): void {
    this.#campaign.store.db.pragma(`busy_timeout = ${busyTimeout}`)
  }

  /** Call it before each command, so that the replay log can take the command's commit. */
  prepareToWrite(): void {
    this.scheduler.secure(this.campaign.store.db)
  }

  backUp(reason: Reason): Promise<void> {
    const { scheduler } = this
    return scheduler.backUp(reason, () => {
      const { db } = this.campaign.store
      if (db.open && scheduler === this.scheduler) return db
      throw new Refusal('no-campaign', 'The campaign was closed before it could be backed up.')
    })
  }

  /** Without a backup, whatever was written is still in the replay log. */
  close({ backUp }: { backUp: boolean }): void {
    if (backUp || this.#hasWritten) this.look(0)
    const db = this.fault ? undefined : this.#campaign.store.db
    if (backUp) this.scheduler.backUpOnClosing(db)
    try {
      if (db && this.#hasWritten) shrink(db)
    } catch (error) {
      if (!troubleOf(error)) throw error
    } finally {
      this.#campaign.close()
    }
  }

  #connect(busyTimeout: number, { isChosen }: OpenOptions = {}): Connection {
    let found!: Omit<Connection, 'campaign'>
    const onConnect = (db: Database): void => {
      const backups = BackupStore.of(this.#home, this.path, db)
      const commitId = lastCommit(db)
      if (!isSameCommit(commitId, backups.log.state?.end)) this.#arrived = commitId
      const hasDiverged = checkDescent(backups, db, !isChosen)
      if (formatOf(db) < FORMAT && !db.readonly) {
        backups.put('migration', (draft) => copyNow(db, draft))
      }
      found = { backups, hasDiverged, commitId }
    }
    const campaign = openCampaign(this.path, this.#environment, { onConnect, busyTimeout })
    campaign.onCommit = (commit) => this.#follow(commit)
    return { campaign, ...found }
  }

  #reconnect(busyTimeout: number): Finding {
    const { campaign, backups, commitId, hasDiverged } = this.#connect(busyTimeout)
    const isSame = isSameCommit(commitId, this.#commitId)
    let finding: Finding = { found: isSame && !this.#behind ? 'same' : 'changed' }
    try {
      if (hasDiverged || !(isSame || descendsFrom(campaign.store.db, this.#commitId))) {
        const ours = undecided(backups) ?? this.#keepDisplaced(backups)
        const wasChosen = !ours && keptForGood(backups, this.#commitId)
        finding = wasChosen ? { found: 'switched' } : { found: 'replaced', ours }
      }
    } catch (error) {
      campaign.close()
      throw error
    }
    if (finding.found === 'replaced' || backups.folder !== this.backups.folder) {
      this.scheduler = new Scheduler(backups, this.#home.now)
    }
    if (isSame && isSameCommit(commitId, this.#arrived)) this.scheduler.doubtCopies()
    this.#campaign.close()
    this.#campaign = campaign
    this.#commitId = commitId
    return finding
  }

  /** Where another campaign altogether has taken the path, this one stays among its own backups. */
  #keepDisplaced({ folder }: BackupStore): Backup | undefined {
    const last = folder !== this.backups.folder && lastVersionIn(this.backups.folder)
    return last ? keepOurs(this.backups, last) : undefined
  }

  /** A file that was only unlinked can still be read, unless a journal at its name is in the way. */
  #secureUnlinked(): void {
    const { db } = this.#campaign.store
    if (this.#overwritten || existsSync(journalOf(db.name))) return
    if (!keptForGood(this.backups, this.#commitId)) this.scheduler.secureAtAnyCost(db)
  }

  #follow(commit: Commit): void {
    const now = statusOf(this.path)
    const isNext = commit.commitId.serial === this.#commitId.serial + 1
    this.scheduler.record(commit, this.#campaign.store.db)
    this.#commitId = commit.commitId
    this.#hasWritten = true
    // Another process may have committed just before this one, or just after.
    this.#behind ||= !isNext || !this.#isLatest(commit.commitId)
    if (now && now.inode === this.#seen?.inode) this.#seen = now
  }

  /** The commit has been made, so nothing here may fail it. */
  #isLatest(commitId: CommitId): boolean {
    try {
      return isSameCommit(lastCommit(this.#campaign.store.db), commitId)
    } catch {
      return false
    }
  }
}
