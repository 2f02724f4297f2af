import Database from 'better-sqlite3'
import { accessSync, constants, realpathSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { Campaign, type Surroundings } from '../campaign.ts'
import { writeWhole } from './copies.ts'
import { blamingFile, FileFault } from './faults.ts'
import { APPLICATION_ID, inspect } from './inspection.ts'
import { markCommit } from './lineage.ts'
import { FORMAT, formatOf, migrate } from './migrations.ts'
import { upgrade } from './upgrade.ts'

export const EXTENSION = 'hoard'

/** How long to wait for another program to finish with the file. */
export const PATIENCE_MS = 3000

function configure(db: Database.Database): void {
  // A rollback journal, not WAL: GMs copy the file while it is open, and keep it in synced folders.
  if (!db.readonly) db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = FULL')
  db.pragma('foreign_keys = ON')
  db.pragma('trusted_schema = OFF')
}

/** A new campaign, held in memory until it is saved. */
export function blankCampaign(name: string, rules: Ruleset, around: Surroundings): Campaign {
  const db = new Database(':memory:')
  configure(db)
  db.pragma(`application_id = ${APPLICATION_ID}`)
  migrate(db)
  const campaign = new Campaign(db, around)
  campaign.store.insert('campaign', { id: 1, name })
  campaign.store.insert('ruleset', { body: rules })
  markCommit(campaign.store, campaign.token)
  return campaign
}

/** A scratch copy in memory, for work that must leave the file alone. */
export function copyOf({ store, around }: Campaign): Campaign {
  return scratchCampaign(store.db, around)
}

/** As `copyOf`, from a bare connection, and in today's format. */
export function scratchCampaign(source: Database.Database, around: Surroundings): Campaign {
  const db = new Database(source.serialize())
  configure(db)
  return upgrade(new Campaign(db, around))
}

/** Writes a campaign to a new file, never over an existing one. */
export function saveAs(campaign: Campaign, path: string): void {
  try {
    writeWhole(path, (draft) =>
      writeFileSync(draft, campaign.store.db.serialize(), { flush: true }),
    )
  } catch (error) {
    throw blamingFile(error, path)
  }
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
  return new Database(path, { fileMustExist: true, readonly: !isWritable(path), timeout })
}

interface Opening {
  /** Takes the backup, without which an older file is not touched. */
  beforeMigrating?: (db: Database.Database) => void
  patience?: number
}

/** A file that cannot be written is opened for reading. One that is refused is left untouched. */
export function openCampaign(
  path: string,
  around: Surroundings,
  { beforeMigrating, patience = PATIENCE_MS }: Opening = {},
): Campaign {
  let db: Database.Database | undefined
  try {
    db = connect(path, patience)
    inspect(db)
    configure(db)
  } catch (error) {
    db?.close()
    const isDatabase = (error as NodeJS.ErrnoException).code !== 'SQLITE_NOTADB'
    throw isDatabase ? blamingFile(error, path) : new FileFault('foreign', path)
  }
  try {
    if (formatOf(db) < FORMAT) {
      if (db.readonly) return inMemoryOnly(db, around)
      beforeMigrating?.(db)
    }
    const campaign = upgrade(new Campaign(db, around))
    // No screen can be drawn without them.
    if (!campaign.rules || !campaign.name) throw new FileFault('damaged')
    return campaign
  } catch (error) {
    db.close()
    throw blamingFile(error, path)
  }
}

/** An older file that cannot be migrated is read through a copy that can. */
function inMemoryOnly(db: Database.Database, around: Surroundings): Campaign {
  const campaign = scratchCampaign(db, around)
  db.close()
  return campaign
}
