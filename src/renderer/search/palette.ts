import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { targetOf } from '../links/targets.ts'

export default async function hits(typed: string): Promise<PaletteEntry[]> {
  if (!typed) return []
  return (await read('search.find', { text: typed, limit: 20 })).map((hit) => ({
    ...targetOf(hit),
    ...(!hit.byTitle && { group: 'Mentioned in', demoted: 'mention' as const }),
    ...(hit.isNear && { group: 'Did you mean', demoted: 'mention' as const }),
    label: hit.title,
    detail: hit.detail,
    found: hit,
  }))
}
