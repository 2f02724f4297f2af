import Database from 'better-sqlite3'
import { accessSync, constants, realpathSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { Campaign, type Environment } from '../campaign.ts'
import { asFileFault, FileFault } from '../database/faults.ts'
import { recordCommit } from '../database/lineage.ts'
import { refold } from '../folds/refold.ts'
import { writeWhole } from './copies.ts'
import { APPLICATION_ID, inspect } from './inspection.ts'
import { setAsideStrayJournal } from './journal.ts'
import { FORMAT, formatOf, migrate } from './migrations.ts'
import { upgrade } from './upgrade.ts'

export const EXTENSION = 'hoard'

/** How long to wait for another program to finish with the file. */
export const BUSY_TIMEOUT_MS = 3000

/** In bytes. */
const WORTH_SHRINKING = 5e6

function configure(db: Database.Database): void {
  // A rollback journal, not WAL: GMs copy the file while it is open, and keep it in synced folders.
  if (!db.readonly) db.pragma('journal_mode = DELETE')
  // EXTRA also flushes the journal's removal, and macOS flushes the drive only with fullfsync.
  db.pragma('synchronous = EXTRA')
  db.pragma('fullfsync = ON')
  // Nothing reaches the file before its commit id is written, which journal.ts relies on.
  db.pragma('cache_spill = OFF')
  db.pragma('foreign_keys = ON')
  db.pragma('trusted_schema = OFF')
}

/** A new campaign, held in memory until it is saved. */
export function blankCampaign(name: string, rules: Ruleset, environment: Environment): Campaign {
  const db = new Database(':memory:')
  configure(db)
  db.pragma(`application_id = ${APPLICATION_ID}`)
  migrate(db)
  const campaign = new Campaign(db, environment, refold)
  campaign.store.insert('campaign', { id: 1, name })
  campaign.store.insert('ruleset', { body: rules })
  recordCommit(campaign.store, campaign.token)
  return campaign
}

/** A scratch copy in memory, for work that must leave the file alone. */
export function copyOf({ store, environment }: Campaign): Campaign {
  return scratchCampaign(store.db, environment)
}

/** As `copyOf`, from a bare connection, and in today's format. */
export function scratchCampaign(source: Database.Database, environment: Environment): Campaign {
  const db = new Database(source.serialize())
  configure(db)
  return upgrade(new Campaign(db, environment, refold))
}

/** Writes a campaign to a new file, never over an existing one. */
export function saveAs(campaign: Campaign, path: string): void {
  try {
    writeWhole(path, (draft) =>
      writeFileSync(draft, campaign.store.db.serialize(), { flush: true }),
    )
  } catch (error) {
    throw asFileFault(error, path)
  }
}

/** Gives the disk back the room of what was deleted, if that is much of the file. */
export function shrink(db: Database.Database): void {
  const count = (name: string): number => Number(db.pragma(name, { simple: true }))
  const free = count('freelist_count')
  if (free * count('page_size') > WORTH_SHRINKING && free > count('page_count') / 4)
    db.exec('VACUUM')
}

/** The folder counts too, since each commit puts a journal in it. */
export function isWritable(path: string): boolean {
  try {
    for (const part of [path, dirname(realpathSync(path))]) accessSync(part, constants.W_OK)
    // An administrator may write to anything, but a file marked read-only was marked for a reason.
    return (statSync(path).mode & 0o222) !== 0
  } catch {
    return false
  }
}

function connect(path: string, timeout: number): Database.Database {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new FileFault('missing')
  if (!stats.isFile()) throw new FileFault('foreign')
  // What a failed copy or sync leaves, and SQLite would take for a new database.
  if (stats.size === 0) throw new FileFault('damaged')
  // The journal lies beside the file itself, not beside a link to it.
  const file = realpathSync.native(path)
  const readonly = !isWritable(file)
  if (!readonly) setAsideStrayJournal(file)
  return new Database(file, { fileMustExist: true, readonly, timeout })
}

interface ConnectOptions {
  /** Sees the file as it was found, before any upgrade. If it throws, the file is not touched. */
  onConnect?: (db: Database.Database) => void
  busyTimeout?: number
}

/** A file that cannot be written is opened for reading. One that is refused is left untouched. */
export function openCampaign(
  path: string,
  environment: Environment,
  { onConnect, busyTimeout = BUSY_TIMEOUT_MS }: ConnectOptions = {},
): Campaign {
  let db: Database.Database | undefined
  try {
    db = connect(path, busyTimeout)
    inspect(db)
    configure(db)
  } catch (error) {
    db?.close()
    const isDatabase = (error as NodeJS.ErrnoException).code !== 'SQLITE_NOTADB'
    throw isDatabase ? asFileFault(error, path) : new FileFault('foreign', path)
  }
  try {
    onConnect?.(db)
    if (formatOf(db) < FORMAT && db.readonly) return inMemoryOnly(db, environment)
    const campaign = upgrade(new Campaign(db, environment, refold))
    // No screen can be drawn without them.
    if (!campaign.rules || !campaign.name) throw new FileFault('damaged')
    return campaign
  } catch (error) {
    db.close()
    throw asFileFault(error, path)
  }
}

/** An older file that cannot be migrated is read through a copy that can. */
function inMemoryOnly(db: Database.Database, environment: Environment): Campaign {
  const campaign = scratchCampaign(db, environment)
  db.close()
  return campaign
}
