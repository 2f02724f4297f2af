import { existsSync } from 'node:fs'
import { holdsOurJson, readArchiveFile, restoreToFile } from '../api/hosting/archives.ts'
import { print, type OutputOptions } from './output.ts'
import { openForCommand } from './terminal.ts'

/** Imports a whole campaign into a new or empty file. False if the source is something else. */
export async function importArchive(
  file: string,
  source: string,
  options: OutputOptions & { dryRun?: boolean },
): Promise<boolean> {
  if (!holdsOurJson(source)) return false
  const { dryRun = false } = options
  const json = readArchiveFile(source)
  const { name, added } = existsSync(file)
    ? await openForCommand(file)('archive.import', { fileName: source, json, dryRun })
    : restoreToFile(source, json, dryRun ? undefined : file)
  print(options, { added, name, dryRun }, [
    `${dryRun ? 'Would restore' : 'Restored'} ${name} in ${file}: ${added.toLocaleString('en')} records.`,
  ])
  return true
}
