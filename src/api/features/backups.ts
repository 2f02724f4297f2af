import { parse } from 'node:path'
import { z } from 'zod'
import { readBackup, type Backup } from '../../campaign/backups/backup.ts'
import { compareVersions, type Comparison } from '../../campaign/backups/comparing.ts'
import { markDecided } from '../../campaign/backups/divergence.ts'
import {
  described,
  lastGoodBackup,
  listBackups,
  type ListedBackup,
} from '../../campaign/backups/listing.ts'
import { asFileFault, FileFault, troubleOf, type Trouble } from '../../campaign/database/faults.ts'
import { campaignIdOf } from '../../campaign/database/lineage.ts'
import { copyClosed, copyInUse } from '../../campaign/file/copies.ts'
import { EXTENSION } from '../../campaign/file/file.ts'
import { nothing } from '../../campaign/inputs.ts'
import { fileNameFor } from '../../exchange/file-name.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { App } from '../app.ts'
import { task } from '../procedure.ts'
import { FILE_STATE } from '../protocol.ts'
import { openAndRemember } from '../recent.ts'

const byBackup = z.object({ id: z.string() })

/** Where a new file was written. Null if the GM cancelled the host's dialog. */
interface Written {
  path: string | null
}

export interface FileAlarm {
  trouble: Trouble
  message: string
  /** Whether the open campaign can go no further, so that putting this aside closes it. */
  isHalted: boolean
  /** The version that the GM can go on from, if there is one. */
  backup: ListedBackup | null
  /** Where there are two versions of one campaign: what each has that the other lacks. */
  comparison: Comparison | null
}

/** Null if the backup is of another campaign than the open one. */
function compareWith({ campaign }: App, backup: Backup): Comparison | null {
  const { db } = campaign.store
  const compare = (old: typeof db): Comparison | null =>
    campaignIdOf(old) === campaignIdOf(db) ? compareVersions(old, db) : null
  return readBackup(backup, compare) ?? null
}

export async function alarmOf(app: App): Promise<FileAlarm | null> {
  if (!app.monitor.alarm) return null
  const { fault, backups, ours, trial, halts: isHalted = false } = app.monitor.alarm
  const { trouble, message } = fault
  const alarm = { trouble, message, isHalted, backup: null, comparison: null }
  if (trouble === 'replaced') {
    if (!ours) return alarm
    return { ...alarm, backup: described(ours) ?? null, comparison: compareWith(app, ours) }
  }
  // A file that is only busy or too new has lost nothing.
  const isLost = isHalted || ['damaged', 'altered', 'missing'].includes(trouble)
  if (!isLost || !backups) return alarm
  return { ...alarm, backup: (await lastGoodBackup(backups, app.environment, trial)) ?? null }
}

function backupsOf({ monitor }: App): ListedBackup[] {
  const { backups, fault } = monitor.openFile
  const db = fault ? undefined : monitor.openFile.campaign.store.db
  return listBackups(backups, db, { orphans: true })
}

function among(backups: (Backup | undefined)[], id: string): Backup {
  const backup = backups.find((listed) => listed?.id === id)
  if (backup) return backup
  throw new Refusal('not-found', 'That backup is no longer there. Choose another.')
}

/** Asks where a copy of `original` should go, under a name that says what it is, and writes it. */
async function writeCopy(
  { shell }: App,
  original: string,
  what: string,
  copy: (path: string) => Promise<void>,
): Promise<Written> {
  const stem = parse(original).name.replace(/ \((copy|restored)\)( \d+)?$/, '')
  const path = await shell.placeCampaign(fileNameFor(`${stem} (${what})`, EXTENSION))
  if (!path) return { path: null }
  await copy(path).catch((error) => {
    const trouble = troubleOf(error)
    const isOfSource = trouble === 'damaged' || trouble === 'locked'
    throw isOfSource ? new FileFault(trouble, original) : asFileFault(error, path)
  })
  return { path }
}

/** Into a new file, so that neither the current one nor the backup is touched. */
async function restore(app: App, original: string, backup: Backup): Promise<Written> {
  const written = await writeCopy(app, original, 'restored', (path) =>
    copyClosed(backup.path, path).catch((error) => {
      if (troubleOf(error) !== 'damaged') throw error
      throw new Refusal('file', 'That backup has been damaged since it was made. Choose another.')
    }),
  )
  if (written.path) openAndRemember(app, written.path, { isChosen: true })
  return written
}

async function recover(app: App, { id }: z.output<typeof byBackup>): Promise<Written> {
  if (!app.monitor.alarm) throw new Refusal('invalid', 'No file is waiting to be recovered.')
  const { path, backups, ours } = app.monitor.alarm
  const written = await restore(
    app,
    path,
    among([ours, ...(backups ? listBackups(backups) : [])], id),
  )
  if (written.path && backups && ours) markDecided(backups)
  return written
}

async function keepOurs(app: App): Promise<void> {
  const ours = app.monitor.alarm?.ours
  if (!ours || !compareWith(app, ours)) {
    throw new Refusal('invalid', 'There are not two versions of this campaign to choose between.')
  }
  await app.monitor.putBack(ours)
}

async function saveCopy(app: App, { open }: { open: boolean }): Promise<Written> {
  const file = app.monitor.openFile
  const written = await writeCopy(app, file.path, 'copy', (path) =>
    copyInUse(file.campaign.store.db, path),
  )
  if (written.path && open) openAndRemember(app, written.path, { isChosen: true })
  return written
}

const reads = [FILE_STATE]

export const backups = {
  'backups.list': {
    ...task("The campaign's backups, latest first", nothing, (app) => ({
      folder: app.monitor.openFile.backups.folder,
      backups: backupsOf(app),
    })),
    reads,
  },
  'backups.create': task('Back the campaign up now', nothing, (app) =>
    app.monitor.backUp('manual'),
  ),
  'backups.compare': task(
    'What a backup has that the campaign lacks, and the other way round',
    byBackup,
    (app, { id }) => compareWith(app, among(backupsOf(app), id)),
  ),
  'backups.restore': task('Make a new file from a backup, and open it', byBackup, (app, { id }) =>
    restore(app, app.monitor.openFile.path, among(backupsOf(app), id)),
  ),
  'backups.retry': task(
    'Back the campaign up, unless its last backup is up to date',
    nothing,
    (app) => app.monitor.backUp('daily'),
  ),
  'campaign.saveCopy': task(
    'Save a copy of the campaign',
    z.object({ open: z.boolean().default(false) }),
    saveCopy,
  ),
  'campaign.safety': {
    ...task('Whether the campaign can be written and backed up', nothing, ({ monitor }) => {
      const { isReadOnly, scheduler } = monitor.openFile
      const failure = scheduler.failure as Error | undefined
      return { isReadOnly, backupFailure: failure?.message ?? null }
    }),
    reads,
  },
  'app.alarm': {
    ...task('The problem with a file that is waiting for an answer', nothing, alarmOf),
    reads,
  },
  'app.dismissAlarm': task('Dismiss that problem', nothing, ({ monitor }) =>
    monitor.dismissAlarm(),
  ),
  'app.recover': task('Resolve that problem by restoring a backup', byBackup, recover),
  'app.keepOurs': task('Of two versions, put this computer’s back in the file', nothing, keepOurs),
}
