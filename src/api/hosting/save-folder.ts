import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { rename } from '../../campaign/file/copies.ts'
import type { ExportedFile } from '../../exchange/export/file.ts'
import { fileNameKey } from '../../exchange/file-name.ts'
import { Refusal } from '../../rules/refusal.ts'
import { draftIn } from './draft-path.ts'
import { unwritten } from './save-output.ts'

function refuseClash(folder: string, names: string[]): void {
  const ours = new Set(names.map(fileNameKey))
  const clash = readdirSync(folder).find((name) => ours.has(fileNameKey(name)))
  if (!clash) return
  const cause = `${folder} already holds “${clash}”, and an export writes over nothing.`
  throw new Refusal('file', `${cause} Choose a new folder.`)
}

/** Writes files into a folder, all or none, and over nothing. It makes the folder if need be. */
export async function saveFolder(
  folder: string,
  files: ExportedFile[],
  signal?: AbortSignal,
): Promise<void> {
  const names = [...new Set(files.map(({ path }) => path.replace(/\/.*/, '')))]
  const made: string[] = []
  try {
    const existing = statSync(folder, { throwIfNoEntry: false })
    if (existing?.isDirectory() === false) {
      throw new Refusal('file', `${folder} is a file, and this export needs a folder.`)
    }
    if (existing) refuseClash(folder, names)
    const draft = draftIn(existing ? folder : dirname(folder))
    mkdirSync(draft)
    made.push(draft)
    for (const within of new Set(files.map(({ path }) => dirname(path)))) {
      mkdirSync(join(draft, within), { recursive: true })
    }
    for (const { path, bytes } of files) {
      writeFileSync(join(draft, path), bytes, { flag: 'wx' })
      // Ctrl-C is heard only between turns of the event loop.
      await setImmediate()
      signal?.throwIfAborted()
    }
    if (!existing) return rename(draft, folder)

    // Again, since writing takes a while and a rename would replace a newcomer.
    refuseClash(folder, names)
    for (const name of names) {
      rename(join(draft, name), join(folder, name))
      made.push(join(folder, name))
    }
    rmSync(draft, { recursive: true })
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true })
    throw error instanceof Refusal ? error : unwritten(folder, error)
  }
}
