// Two versions of one campaign, as when it was played on two computers between syncs.
import type { Database } from 'better-sqlite3'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { copyNow } from '../file/copies.ts'
import { descendsFrom, isSameMark, latestMark } from '../file/lineage.ts'
import { lastVersionIn, type BackupStore, type Version } from './backup-store.ts'
import { backupsIn, readBackup, type Backup, type Reason } from './backup.ts'
import { folderLastOpenedAt, foldersElsewhere, sourceOf, textOf } from './folders.ts'
import { isKeptForGood } from './thinning.ts'

/** Names this computer's version until the GM has chosen, so that a terminal leaves the question open. */
const UNDECIDED = 'undecided.txt'

/** For a path with no backups: the folder of the file last used, if that file is no longer there. */
function movedFrom({ folder }: BackupStore): string | undefined {
  const number = (other: string): number => backupsIn(other)[0]?.number ?? -1
  const [last] = foldersElsewhere(folder).sort((a, b) => number(b) - number(a))
  const path = last && sourceOf(last)
  if (!path) return undefined
  const isThere = existsSync(path) && folderLastOpenedAt(dirname(dirname(folder)), path) === last
  return isThere ? undefined : last
}

/** The version last used on this computer, unless the file grew from it. */
function versionLost(backups: BackupStore, db: Database): Version | undefined {
  const logged = backups.log.state?.end
  // Nearly every opening ends here, without reading a backup.
  if (logged && descendsFrom(db, logged)) return undefined
  const folder = backups.list().length > 0 ? backups.folder : movedFrom(backups)
  const last = folder ? lastVersionIn(folder) : undefined
  return last && !descendsFrom(db, last.mark) ? last : undefined
}

export function keepForGood(backups: BackupStore, reason: Reason, version: Version): Backup {
  const kept = backups
    .list()
    .find((old) => isKeptForGood(old) && isSameMark(version.mark, readBackup(old, latestMark)))
  if (!kept) return backups.put(reason, version.write)
  backups.startFrom(kept)
  return kept
}

export function keepIncoming(backups: BackupStore, db: Database): void {
  keepForGood(backups, 'incoming', { mark: latestMark(db), write: (path) => copyNow(db, path) })
}

/** If the file lacks changes that were made here, keeps both versions, and gives this computer's. */
export function keepBoth(backups: BackupStore, db: Database, ask: boolean): Backup | undefined {
  if (!ask) markDecided(backups)
  const lost = versionLost(backups, db)
  if (!lost) return undefined
  const ours = keepForGood(backups, 'replaced', lost)
  if (ask) writeFileSync(join(backups.folder, UNDECIDED), ours.id)
  keepIncoming(backups, db)
  return ours
}

/** This computer's version, while the GM has yet to choose between it and the file's. */
export function undecided(backups: BackupStore): Backup | undefined {
  const id = textOf(join(backups.folder, UNDECIDED))
  return id ? backups.list().find((backup) => backup.id === id) : undefined
}

export function markDecided({ folder }: BackupStore): void {
  const note = join(folder, UNDECIDED)
  if (existsSync(note)) rmSync(note)
}
