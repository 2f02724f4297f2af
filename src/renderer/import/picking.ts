import type { ARCHIVE } from '../../exchange/archive/format.ts'

/** A chosen file, with its path relative to the chosen folder. */
export interface Picked {
  path: string
  file: File
}

/** Just over the core's limits, so that the core reports the error. */
const ENOUGH = { files: 100_001, depth: 35 }

const isHidden = (path: string): boolean => /(^|\/)\./.test(path)

/** Strips the name of a single chosen folder from the paths, and drops hidden files. */
function unwrapped(all: Picked[], folder: string | undefined): Picked[] {
  return all
    .map(({ path, file }) => ({ file, path: folder ? path.slice(folder.length + 1) : path }))
    .filter(({ path }) => !isHidden(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
}

export function chosen(files: Iterable<File>): Picked[] {
  const all = [...files].map((file) => ({
    file,
    path: file.webkitRelativePath || file.name,
  }))
  return unwrapped(all, all[0]?.file.webkitRelativePath.split('/')[0])
}

const ARCHIVE_MARK: `"${typeof ARCHIVE}"` = '"hoardbook-archive"'
const PIECE_BYTES = 2 ** 20

/** The file, if it comes alone and is an archive. It is searched in pieces, since it may be huge. */
export async function archiveIn([file, another]: File[]): Promise<File | undefined> {
  if (!file || another || !/\.json$/i.test(file.name)) return undefined
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    const piece = file.slice(at, at + PIECE_BYTES + ARCHIVE_MARK.length)
    // The import says why a file cannot be read.
    if ((await piece.text().catch(() => '')).includes(ARCHIVE_MARK)) return file
  }
  return undefined
}

export function pasted(text: string): Picked[] {
  const path = 'Pasted cells'
  return [{ path, file: new File([text], path) }]
}

async function walk(entry: FileSystemEntry, all: Picked[]): Promise<void> {
  const path = entry.fullPath.slice(1)
  if (all.length >= ENOUGH.files) return
  if (entry.isFile) {
    const file = await new Promise<File>((got, failed) =>
      (entry as FileSystemFileEntry).file(got, failed),
    )
    all.push({ path, file })
  } else if (path.split('/').length >= ENOUGH.depth) {
    all.push({ path, file: new File([], entry.name) })
  } else {
    const reader = (entry as FileSystemDirectoryEntry).createReader()
    // A folder is listed a hundred entries at a time.
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((got, failed) =>
        reader.readEntries(got, failed),
      )
      if (some.length === 0) return
      await Promise.all(some.filter(({ name }) => !isHidden(name)).map((inner) => walk(inner, all)))
    }
  }
}

/** Call this while the drop is being handled: the browser empties a transfer afterwards. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosen(files)
  const all: Picked[] = []
  for (const entry of entries) await walk(entry, all)
  return unwrapped(all, entries.length === 1 ? entries[0]?.name : undefined)
}
