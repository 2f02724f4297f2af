import { z } from 'zod'
import { ARCHIVE } from './format.ts'

const named = z.object({
  tables: z.object({ campaign: z.tuple([z.object({ name: z.string() })]) }),
})

/** Within a text of some other JSON, these quotes would be escaped. */
const CLAIM = `"${ARCHIVE}"`

/** Undefined unless the bytes are an archive. One that is damaged has no campaign's `name`. */
export function campaignArchived(bytes: Uint8Array): { name?: string } | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  if (!buffer.includes(CLAIM)) return undefined
  try {
    return named.parse(JSON.parse(new TextDecoder().decode(buffer))).tables.campaign[0]
  } catch {
    return {}
  }
}
