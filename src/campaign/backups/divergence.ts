// Two versions of one campaign, as when it was played on two computers between syncs.
import type { Database } from 'better-sqlite3'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { Refusal } from '../../rules/refusal.ts'
import { asFileFault, FileFault, troubleOf } from '../database/faults.ts'
import { descendsFrom, isSameCommit, lastCommit, type CommitId } from '../database/lineage.ts'
import { copyNow } from '../file/copies.ts'
import { lastVersionIn, type BackupStore, type Version } from './backup-store.ts'
import { backupsIn, readBackup, type Backup } from './backup.ts'
import { textOf } from './folders.ts'
import { movedFrom, noteArrival } from './moves.ts'
import { isKeptForGood } from './thinning.ts'

/** Names this computer's version until the GM has chosen, so that a terminal leaves the question open. */
const UNDECIDED = 'undecided.txt'

/** This computer's version, while the GM has yet to choose between it and the file's. */
export function undecided({ folder }: { folder: string }): Backup | undefined {
  const named = textOf(join(folder, UNDECIDED))
  if (!named) return undefined
  return backupsIn(dirname(join(folder, named))).find(({ id }) => id === basename(named))
}

function markUndecided({ folder }: BackupStore, ours: Backup): void {
  writeFileSync(join(folder, UNDECIDED), relative(folder, ours.path))
}

export function markDecided({ folder }: { folder: string }): void {
  if (existsSync(join(folder, UNDECIDED))) rmSync(join(folder, UNDECIDED))
}

export function keptForGood(backups: BackupStore, commitId: CommitId): Backup | undefined {
  return backups
    .list()
    .find((old) => isKeptForGood(old) && isSameCommit(commitId, readBackup(old, lastCommit)))
}

export function keepOurs(backups: BackupStore, ours: Version): Backup {
  return keptForGood(backups, ours.commitId) ?? backups.put('replaced', ours.write)
}

/** Always a new copy, since an earlier one may have been made while the file was still arriving. */
export function keepIncoming(backups: BackupStore, db: Database): void {
  backups.put('incoming', (draft) => copyNow(db, draft))
}

function keepBoth(backups: BackupStore, db: Database, ours: Version, ask: boolean): void {
  try {
    const kept = keepOurs(backups, ours)
    if (ask) markUndecided(backups, kept)
    keepIncoming(backups, db)
  } catch (error) {
    if (troubleOf(error) !== 'full' && troubleOf(error) !== 'unreachable') throw error
    const { message } = asFileFault(error, backups.folder) as FileFault
    const cause = `${db.name} lacks changes that were made on this computer, and is not opened until both versions are kept.`
    throw new Refusal('file', `${cause} ${message}`)
  }
}

/** Notes that the file is at this path now, and brings along any question that was left open. */
function followMove(backups: BackupStore, from: string | undefined, ask: boolean): void {
  try {
    const asked = from && ask && undecided({ folder: from })
    if (asked && !undecided(backups)) markUndecided(backups, asked)
    if (from) markDecided({ folder: from })
    noteArrival(backups.folder, from)
  } catch (error) {
    // The next backup fails in the same way, and is reported.
    if (!troubleOf(error)) throw error
  }
}

/** Keeps both versions unless the file grew from the one last used here. True if it had to. */
export function checkDescent(backups: BackupStore, db: Database, ask: boolean): boolean {
  if (!ask) markDecided(backups)
  const from = movedFrom(backups.folder)
  const logged = from ? undefined : backups.log.state?.end
  // Nearly every opening is settled by the log, without reading a backup.
  const last =
    logged && descendsFrom(db, logged) ? undefined : lastVersionIn(from ?? backups.folder)
  const hasDiverged = last !== undefined && !descendsFrom(db, last.commitId)
  if (hasDiverged) keepBoth(backups, db, last, ask)
  followMove(backups, from, ask)
  return hasDiverged
}
