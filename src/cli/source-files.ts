import { readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Refusal } from '../api/hosting.ts'
import type { Input } from '../api/table.ts'

export type SourceFile = Input<'imports.begin'>['files'][number] & { onDisk: string }

/** Just over the importer's `LIMITS`, so that the walk ends but the importer gives the error. */
const WALK_LIMITS = { files: 100_001, depth: 34 }

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  if (code === 'ENOENT') return 'There is no such file or folder.'
  return code === 'EACCES' ? 'You are not allowed to read it.' : `It cannot be read: ${message}`
}

function walk(folder: string, within: string[], files: SourceFile[]): void {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  )
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    if (files.length >= WALK_LIMITS.files) return
    const steps = [...within, entry.name]
    const file = { path: steps.join('/'), size: 0, onDisk: join(folder, entry.name) }
    try {
      if (entry.isDirectory() && steps.length < WALK_LIMITS.depth) walk(file.onDisk, steps, files)
      else if (entry.isFile()) files.push({ ...file, size: statSync(file.onDisk).size })
      else if (entry.isSymbolicLink())
        files.push({ ...file, unread: 'It is a symbolic link, and those are not followed.' })
      else files.push({ ...file, unread: 'It is not an ordinary file.' })
    } catch (error) {
      files.push({ ...file, unread: causeOf(error) })
    }
  }
}

/** A file, or all that is in a folder but for what is hidden, such as `.git`. */
export function listSource(source: string): SourceFile[] {
  const files: SourceFile[] = []
  try {
    const found = statSync(source)
    if (found.isDirectory()) walk(source, [], files)
    else if (found.isFile())
      files.push({ path: basename(source), size: found.size, onDisk: source })
  } catch (error) {
    throw new Refusal('file', `${source}: ${causeOf(error)}`)
  }
  if (files.length === 0) throw new Refusal('file', `${source} holds no files to import.`)
  return files
}
