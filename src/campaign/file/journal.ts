// SQLite finds a journal by its name alone, and would roll it into whatever file now has that name.
import Database from 'better-sqlite3'
import { constants, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FileFault, troubleOf, type Trouble } from '../database/faults.ts'
import { journalNonce, journalOf } from '../database/header.ts'
import { isSameCommit, writersOf, type Writer } from '../database/lineage.ts'
import { rename } from './copies.ts'
import { peek } from './inspection.ts'

/** Whether it was left by a writer that has died. A connection that cannot write only says so. */
function hasHotJournal(path: string): boolean {
  if (!existsSync(journalOf(path))) return false
  const db = new Database(path, { readonly: true, timeout: 0 })
  try {
    db.pragma('schema_version')
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'SQLITE_READONLY_ROLLBACK'
  } finally {
    db.close()
  }
}

/** What a scratch copy of the file holds once opened: its last commit, or what is wrong with it. */
function tryCopy(path: string, { withJournal }: { withJournal: boolean }): Writer | Trouble {
  const folder = mkdtempSync(join(tmpdir(), 'hoardbook-'))
  const copy = join(folder, 'copy')
  try {
    copyFileSync(path, copy, constants.COPYFILE_FICLONE)
    if (withJournal) copyFileSync(journalOf(path), journalOf(copy))
    const db = new Database(copy)
    try {
      db.pragma('schema_version')
    } finally {
      db.close()
    }
    const isSound = (db: Database.Database): boolean =>
      db.pragma('integrity_check(1)', { simple: true }) === 'ok'
    return peek(copy, (db) => (isSound(db) && writersOf(db)[0]) || 'damaged')
  } catch (error) {
    const trouble = troubleOf(error)
    // A full disk, say, tells nothing about the file.
    if (!trouble || !['damaged', 'altered', 'foreign', 'newer'].includes(trouble)) throw error
    return trouble
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function journalBelongs(path: string): boolean {
  const alone = tryCopy(path, { withJournal: false })
  const rolledBack = tryCopy(path, { withJournal: true })
  if (typeof rolledBack === 'string') {
    if (typeof alone === 'string') throw new FileFault(alone)
    return false
  }
  // A half-written file can look sound. Its last commit is then the journal's, or the one before.
  return (
    typeof alone === 'string' ||
    alone.journal_nonce === journalNonce(path) ||
    isSameCommit(alone, rolledBack)
  )
}

/** Renames a journal that belongs to some other version of the file. Call it before connecting. */
export function setAsideStrayJournal(path: string): void {
  if (hasHotJournal(path) && !journalBelongs(path)) {
    rename(journalOf(path), `${journalOf(path)}-stray`)
  }
}
