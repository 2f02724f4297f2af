// Typst spends as much memory on a cell or a list's item as on a hundred words, and a text can hold
// half a million of them.
import type { Block, Inline, ListItem } from '../../markdown/tree.ts'
import { sumOf } from '../../rules/exact.ts'

/** About 10,000 items of a list, or 200 pages of them. */
const MOST_PARTS = 25_000
/** What a line of plain text counts for, and the break after it. */
const LINE = 1 / 4
/** A link's address is written out again wherever it is used. */
const ADDRESS_PER_PART = 20
const NOTICE = 'The rest has too many parts to lay out, so its words are run together.'

type Part = Block | Inline | ListItem | Inline[]

function partsOf(part: Part): Part[] {
  if (Array.isArray(part)) return part
  if ('items' in part) return part.items
  if ('rows' in part) return [part.header, ...part.rows].flat()
  if ('title' in part) return [part.title, ...part.children]
  return 'children' in part ? part.children : []
}

function costOf(part: Part): number {
  if ('text' in part) return LINE * part.text.split('\n').length
  if ('kind' in part && part.kind === 'break') return LINE
  const own = 'address' in part ? part.address.length / ADDRESS_PER_PART : 1
  return own + sumOf(partsOf(part), costOf)
}

function wordsOf(part: Part): string {
  if ('text' in part) return part.text
  if ('label' in part) return part.label
  const words = partsOf(part).map(wordsOf).join(' ')
  return 'kind' in part && part.kind === 'secret' ? `[GM only: ${words}]` : words
}

/** The blocks that can be laid out, and then every word of the others as one paragraph. */
export function withExcessRunTogether(blocks: Block[]): Block[] {
  let room = MOST_PARTS
  const at = blocks.findIndex((block) => (room -= costOf(block)) < 0)
  if (at < 0) return blocks
  const text = blocks.slice(at).map(wordsOf).join(' ').replace(/\s+/g, ' ')
  const notice: Inline = { kind: 'emphasis', children: [{ kind: 'text', text: NOTICE }] }
  return [
    ...blocks.slice(0, at),
    { kind: 'paragraph', children: [notice] },
    { kind: 'paragraph', children: [{ kind: 'text', text }] },
  ]
}
