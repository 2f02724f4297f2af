import { unzipSync, type UnzipFileInfo } from 'fflate'
import { isUtf8 } from 'node:buffer'
import { Refusal } from '../../rules/refusal.ts'
import { expectFiles, isWanted, type SourceFile } from './source.ts'

/** Folders, hidden files, and what a Mac adds beside each file. */
const NOT_CONTENT = /\/$|(^|\/)(\.|__MACOSX\/)/

/** Some tools write UTF-8 without saying so, and fflate then reads it as Latin-1. */
function pathOf(name: string): string {
  const bytes = Buffer.from(name, 'latin1')
  const isMisread = bytes.toString('latin1') === name && isUtf8(bytes)
  return (isMisread ? bytes.toString() : name).replaceAll('\\', '/').replace(/^\.?\//, '')
}

function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = []
  unzipSync(bytes, { filter: (entry) => (entries.push(entry), false) })
  return entries.filter(({ name }) => !NOT_CONTENT.test(pathOf(name)))
}

function filesIn(zip: SourceFile): SourceFile[] {
  const entries = entriesOf(zip.bytes)
  if (entries.length === 0) return [{ ...zip, unread: 'It is empty.' }]
  if (entries.some(({ name }) => name === 'xl/workbook.xml')) return [{ ...zip, sort: 'sheet' }]
  // A zip of one folder is read as that folder would be.
  const top = /^[^/]+\//.exec(pathOf(entries[0]?.name ?? ''))?.[0] ?? ''
  const from = entries.every(({ name }) => pathOf(name).startsWith(top)) ? top.length : 0
  const files = expectFiles(
    entries.map(({ name, size, originalSize }) => ({
      path: pathOf(name).slice(from),
      size: Math.max(size, originalSize),
    })),
  ).map((file, n) => ({ ...file, name: entries[n]?.name ?? '' }))

  const isUnpacked = (file: SourceFile): boolean => isWanted(file) && file.sort !== 'zip'
  const wanted = new Set(files.filter(isUnpacked).map(({ name }) => name))
  const contents = unzipSync(zip.bytes, { filter: ({ name }) => wanted.has(name) })
  return files.map(({ name, ...file }) =>
    file.sort === 'zip'
      ? { ...file, unread: 'It is a zip within a zip. Import it by itself.' }
      : { ...file, bytes: contents[name] ?? file.bytes },
  )
}

/** What a zip holds, within the limits of any import. Any other file is given as it is. */
export function unzipped(file: SourceFile): SourceFile[] {
  if (file.sort !== 'zip' || file.unread) return [file]
  try {
    return filesIn(file)
  } catch (error) {
    const damaged = 'It is damaged, or locked with a password. Unpack it, and import the folder.'
    return [{ ...file, unread: error instanceof Refusal ? error.message : damaged }]
  }
}
