import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { isDatabase } from '../../campaign/database/header.ts'
import { rename } from '../../campaign/file/copies.ts'
import { isArchive, supersedes } from '../../exchange/archive/recognising.ts'
import { Refusal } from '../../rules/refusal.ts'
import { isCampaignName } from './campaign-files.ts'
import { draftIn } from './draft-path.ts'

/** Why the system would not write something, in the GM's words. */
export function unwritten(path: string, error: unknown): Refusal {
  const { code = '' } = error as NodeJS.ErrnoException
  const why = {
    ENOENT: 'is in a folder that does not exist.',
    ENOSPC: 'could not be written: the disk is full.',
    ENAMETOOLONG: 'could not be written: a path in it is too long for this system.',
  }[code]
  const otherwise = `could not be written (${code}). It may be read-only, or open elsewhere.`
  return new Refusal('file', `${path} ${why ?? otherwise}`)
}

const A_CAMPAIGN = 'names a campaign, and Hoardbook never writes over one. Choose another name.'

/** It goes by what the file holds, since a GM may give a campaign or an archive any name. */
function whyKeep(path: string, bytes: Uint8Array): string | undefined {
  if (!statSync(path).isFile()) return 'is not a file. Give a file’s name.'
  if (isDatabase(path)) return A_CAMPAIGN
  const held = readFileSync(path)
  if (!isArchive(held) || supersedes(bytes, held)) return undefined
  return 'is an archive of a whole campaign, and only a later archive of that campaign may replace it. Choose another name.'
}

/** Writes a file for the GM, whole or not at all, and never over a campaign or its archive. */
export function saveOutput(path: string, bytes: Uint8Array): void {
  const exists = existsSync(path)
  const target = exists ? realpathSync(path) : path
  const draft = draftIn(dirname(target))
  try {
    const why = isCampaignName(target) ? A_CAMPAIGN : exists && whyKeep(target, bytes)
    if (why) throw new Refusal('file', `${path} ${why}`)
    writeFileSync(draft, bytes, { flush: true })
    rename(draft, target)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    throw error instanceof Refusal ? error : unwritten(path, error)
  }
}
