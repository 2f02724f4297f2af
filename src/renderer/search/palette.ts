import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { lookOf } from '../links/targets.ts'

export default async function hits(typed: string): Promise<PaletteEntry[]> {
  if (!typed) return []
  return (await read('search.find', { text: typed, limit: 20 })).map((hit) => ({
    ...lookOf(hit),
    ...(!hit.byTitle && { group: 'Mentioned in', standing: 'mention' as const }),
    label: hit.title,
    detail: hit.detail,
    found: hit,
  }))
}
