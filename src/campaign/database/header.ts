// What SQLite's files say in their first bytes: https://www.sqlite.org/fileformat2.html
import { closeSync, existsSync, openSync, readSync } from 'node:fs'

/** Padded with zeros if the file is shorter. */
export function firstBytes(path: string, count: number): Buffer {
  const bytes = Buffer.alloc(count)
  const file = openSync(path, 'r')
  try {
    readSync(file, bytes)
  } finally {
    closeSync(file)
  }
  return bytes
}

export function isDatabase(path: string): boolean {
  return firstBytes(path, 16).toString('latin1') === 'SQLite format 3\0'
}

export function journalOf(path: string): string {
  return `${path}-journal`
}

/** The random number that SQLite gives each journal. Null if the database has no journal. */
export function journalNonce(path: string): number | null {
  return existsSync(journalOf(path)) ? firstBytes(journalOf(path), 16).readUInt32BE(12) : null
}
