import { readFileSync, statSync } from 'node:fs'
import { firstBytes } from '../../campaign/database/header.ts'
import { saveAs } from '../../campaign/file/file.ts'
import { MOST_MEGABYTES } from '../../exchange/archive/format.ts'
import { isOurJson } from '../../exchange/archive/recognising.ts'
import { restoreArchive, type Contents } from '../../exchange/archive/restore.ts'
import { archiveText, refuseOutsize } from '../../exchange/archive/shape.ts'
import { systemEnvironment } from '../system-environment.ts'

/** Whether a file is a JSON export of ours: an archive, or the players' view. */
export function holdsOurJson(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found?.isFile()) return false
  return isOurJson(firstBytes(path, Math.min(found.size, MOST_MEGABYTES * 2 ** 20)))
}

export function readArchiveFile(path: string): string {
  refuseOutsize(path, statSync(path).size)
  return archiveText(path, readFileSync(path))
}

/** Makes a new campaign file of an archive or, with no path, only checks that it could. */
export function restoreToFile(fileName: string, json: string, path?: string): Contents {
  const { campaign, contents } = restoreArchive(fileName, json, systemEnvironment)
  try {
    if (path) saveAs(campaign, path)
    return contents
  } finally {
    campaign.close()
  }
}
