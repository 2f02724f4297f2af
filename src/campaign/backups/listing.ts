import type { Database } from 'better-sqlite3'
import { statSync } from 'node:fs'
import type { Campaign, Environment } from '../campaign.ts'
import { troubleOf } from '../database/faults.ts'
import { descendsFrom, lastCommit } from '../database/lineage.ts'
import { Store } from '../database/store.ts'
import { scratchCampaign } from '../file/file.ts'
import { checkIntegrity } from '../file/inspection.ts'
import type { BackupStore } from './backup-store.ts'
import { backupsIn, latestFirst, readBackup, type Backup } from './backup.ts'
import { foldersBeside, foldersElsewhere, isVacated, sourceOf } from './folders.ts'

export interface ListedBackup extends Backup {
  /** The file that it was made from, if that was at another path. */
  from: string | null
  bytes: number
  sessions: number
  /** The last change that it holds, as the history words it. */
  lastChange: string | null
}

function contentsOf(db: Database): Pick<ListedBackup, 'sessions' | 'lastChange'> {
  const store = new Store(db)
  return {
    sessions: store.value('SELECT count(*) FROM session') ?? 0,
    lastChange:
      store.value<string>('SELECT label FROM kept_step WHERE NOT undone ORDER BY id DESC') ?? null,
  }
}

/** Undefined if it can no longer be read. */
export function described(backup: Backup, from: string | null = null): ListedBackup | undefined {
  return readBackup(backup, (db) => ({
    ...backup,
    from,
    bytes: statSync(backup.path).size,
    ...contentsOf(db),
  }))
}

/** From another path: its backups up to the last that this file grew from. */
function inherited(folder: string, db: Database): Backup[] {
  const backups = backupsIn(folder)
  const last = backups.findIndex((backup) => {
    const commitId = readBackup(backup, lastCommit)
    return commitId && descendsFrom(db, commitId)
  })
  return last < 0 ? [] : backups.slice(last)
}

function listed(
  own: BackupStore,
  others: string[],
  of: (folder: string) => Backup[],
): ListedBackup[] {
  return [
    ...own.list().map((backup) => described(backup)),
    ...others.flatMap((folder) => of(folder).map((backup) => described(backup, sourceOf(folder)))),
  ]
    .filter((backup) => backup !== undefined)
    .sort(latestFirst)
}

/**
 * A file's own backups, and those that it had under an earlier name or before it was copied. Latest
 * first. A file that cannot be read gives no `db`, and its latest backup stands in for it.
 */
export function listBackups(
  own: BackupStore,
  db?: Database,
  { orphans = false } = {},
): ListedBackup[] {
  const elsewhere = foldersElsewhere(own.folder)
  const others = [...elsewhere, ...foldersBeside(own.folder)]
  // With its file gone, a version of this campaign could be reached from no other list.
  const isOrphan = (folder: string): boolean =>
    orphans && elsewhere.includes(folder) && isVacated(folder)
  if (db) {
    return listed(own, others, (folder) =>
      isOrphan(folder) ? backupsIn(folder) : inherited(folder, db),
    )
  }
  for (const backup of own.list()) {
    const backups = readBackup(backup, (standIn) => listBackups(own, standIn))
    if (backups) return backups
  }
  return listed(own, elsewhere, backupsIn)
}

/** Whatever ran into the damage, to be tried again on a backup. */
export type Trial = (campaign: Campaign) => unknown

function passes(backup: Backup, environment: Environment, trial: Trial): boolean {
  const campaign = readBackup(backup, (db) => scratchCampaign(db, environment))
  try {
    if (!campaign?.rules) return false
    trial(campaign)
    return true
  } catch (error) {
    return troubleOf(error) === undefined
  } finally {
    campaign?.close()
  }
}

/** Damage within a row is copied faithfully, so the latest backup is not always a good one. */
export async function lastGoodBackup(
  backups: BackupStore,
  environment: Environment,
  trial: Trial = () => undefined,
): Promise<ListedBackup | undefined> {
  try {
    backups.rescue()
  } catch (error) {
    // The backups that there are can still be offered.
    if (!troubleOf(error)) throw error
  }
  for (const backup of listBackups(backups)) {
    const isSound = await checkIntegrity(backup.path).then(
      () => true,
      () => false,
    )
    if (isSound && passes(backup, environment, trial)) return backup
  }
  return undefined
}
