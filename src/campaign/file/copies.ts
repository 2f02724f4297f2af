import Database from 'better-sqlite3'
import { randomUUID } from 'node:crypto'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Refusal } from '../../rules/refusal.ts'
import { FileFault } from './faults.ts'
import { proofread } from './inspection.ts'

/** A copy has this in front of its name until it is whole. */
export const UNFINISHED = '.hoardbook-unfinished-'

function refuseTaken(path: string): void {
  if (existsSync(path)) throw new Refusal('file', `${path} already exists. Choose another name.`)
}

function draftFor(path: string): string {
  refuseTaken(path)
  if (existsSync(dirname(path))) return join(dirname(path), UNFINISHED + randomUUID())
  throw new Refusal('file', `The folder for ${path} does not exist.`)
}

function publish(draft: string, path: string): void {
  refuseTaken(path)
  renameSync(draft, path)
}

function discard(draft: string): void {
  for (const file of [draft, `${draft}-journal`]) rmSync(file, { force: true })
}

/** Makes a new file whole or not at all, and never over another. */
export function writeWhole(path: string, write: (draft: string) => void): void {
  const draft = draftFor(path)
  try {
    write(draft)
    publish(draft, path)
  } finally {
    discard(draft)
  }
}

/** Copies at once, holding everything else up. */
export function copyNow(db: Database.Database, draft: string): void {
  db.prepare('VACUUM INTO ?').run(draft)
}

/** Copies a few pages at a time, while the campaign is in use. */
export async function copyPages(db: Database.Database, draft: string): Promise<void> {
  await db.backup(draft)
  // A source that is locked from the start is reported as done, with nothing written.
  if (!existsSync(draft)) throw new FileFault('locked')
}

/** As `copyPages`, and keeps only a sound copy. */
export async function copyInUse(db: Database.Database, path: string): Promise<void> {
  const draft = draftFor(path)
  try {
    await copyPages(db, draft)
    await proofread(draft)
    publish(draft, path)
  } finally {
    discard(draft)
  }
}

/** Copies a campaign that is not open. */
export async function copyClosed(source: string, path: string): Promise<void> {
  const db = new Database(source, { readonly: true })
  try {
    await copyInUse(db, path)
  } finally {
    db.close()
  }
}
