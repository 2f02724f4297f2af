// Where backups lie: `backups/<a file's name and path>/<campaign id>/`. Each path has a folder of
// its own, so that work in a copy never thins the original's. Each campaign has one within that, so
// that a new campaign at an old path meets none of the old one's.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, parse, relative } from 'node:path'
import { troubleOf } from '../database/faults.ts'
import { campaignIdOf } from '../database/lineage.ts'
import { rename } from '../file/copies.ts'
import { backupsIn, namesIn, readBackup } from './backup.ts'

/** In a path's folder: the path itself, and the folder of the campaign last opened by it. */
const LABEL = 'campaign.txt'
const LAST_OPENED = 'last-opened.txt'

/** Undefined if it cannot be read. */
export function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return undefined
  }
}

/** The file behind any links, or the path itself if there is no file. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path
}

function folderOfPath(root: string, path: string): string {
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 12)
  const stem = [...parse(path).name].slice(0, 40).join('')
  return join(root, `${stem} ${hash}`)
}

export function folderFor(root: string, path: string, campaignId: string): string {
  return join(folderOfPath(root, realPath(path)), campaignId)
}

/** For a file too damaged to say which campaign it is. */
export function folderLastOpenedAt(root: string, path: string): string | undefined {
  const [within] = [realPath(path), path].flatMap(
    (name) => textOf(join(folderOfPath(root, name), LAST_OPENED)) || [],
  )
  return within && join(root, within)
}

/** The path of the file whose backups these are. */
export function sourceOf(folder: string): string | undefined {
  return textOf(join(dirname(folder), LABEL))
}

/** Whether its file has been moved or deleted. One on a drive that is not connected has not. */
export function isVacated(folder: string): boolean {
  const path = sourceOf(folder)
  if (!path || !existsSync(dirname(path))) return false
  return !existsSync(path) || folderLastOpenedAt(dirname(dirname(folder)), path) !== folder
}

/** Makes the folder, and notes that it is the one for this path. */
export function register(folder: string, path: string): void {
  const root = dirname(dirname(folder))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  for (const name of new Set([realPath(path), path])) {
    const outer = folderOfPath(root, name)
    mkdirSync(outer, { recursive: true, mode: 0o700 })
    for (const [file, text] of [
      [join(outer, LABEL), name],
      [join(outer, LAST_OPENED), relative(root, folder)],
    ] as const) {
      if (textOf(file) !== text) writeFileSync(file, text)
    }
  }
}

/** The same campaign's folders under other paths. */
export function foldersElsewhere(folder: string): string[] {
  const root = dirname(dirname(folder))
  return namesIn(root)
    .map((name) => join(root, name, basename(folder)))
    .filter((other) => other !== folder && existsSync(other))
}

/** Other ids' folders under the same path. In format 1, a file's id changed after 5,000 writers. */
export function foldersBeside(folder: string): string[] {
  return namesIn(dirname(folder))
    .map((name) => join(dirname(folder), name))
    .filter((other) => other !== folder)
}

/** Format 1 kept backups by path alone. This moves each into its own campaign's folder. */
export function sortByCampaign(root: string): void {
  for (const name of namesIn(root)) {
    const outer = join(root, name)
    try {
      for (const backup of backupsIn(outer)) {
        const id = readBackup(backup, campaignIdOf)
        const folder = join(outer, id ?? 'unreadable')
        const pointer = join(outer, LAST_OPENED)
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        if (id && !existsSync(pointer)) writeFileSync(pointer, join(name, id))
        rename(backup.path, join(folder, backup.id))
      }
    } catch (error) {
      // Another process may be doing the same, and what is left is sorted next time.
      if (!troubleOf(error)) throw error
    }
  }
}
