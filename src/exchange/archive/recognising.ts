import { z } from 'zod'
import { ARCHIVE, PLAYERS_VIEW } from './format.ts'

const outline = z.object({
  lastIds: z.record(z.string(), z.number()),
  tables: z.object({ campaign: z.tuple([z.object({ name: z.string() })]) }),
})

function outlineOf(bytes: Uint8Array): z.output<typeof outline> | undefined {
  try {
    return outline.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}

/** Even one that is cut short. Within a text of some other JSON, these quotes would be escaped. */
export function isArchive(bytes: Buffer): boolean {
  return bytes.includes(`"${ARCHIVE}"`)
}

/** An archive or the players' view, with its keys in any order. */
export function isOurJson({ buffer, byteOffset, length }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, length)
  const isObject = bytes.subarray(0, 100).toString().trimStart().startsWith('{')
  return isObject && (isArchive(bytes) || bytes.includes(`"${PLAYERS_VIEW}"`))
}

/** Whether an output is an archive of the same campaign, which has come at least as far. */
export function supersedes(output: Uint8Array, archive: Uint8Array): boolean {
  const now = outlineOf(output)
  const was = now && outlineOf(archive)
  if (!was || was.tables.campaign[0].name !== now.tables.campaign[0].name) return false
  return Object.entries(was.lastIds).every(([table, id]) => (now.lastIds[table] ?? 0) >= id)
}
