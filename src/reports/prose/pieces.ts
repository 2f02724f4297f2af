// Typst's time grows faster than a paragraph does, and it gives up on one with 512 long words. So it
// is handed long ones in pieces.
import type { Block, Inline } from '../../markdown/tree.ts'
import { sumOf } from '../../rules/exact.ts'

/** In characters: about a page. */
const LONGEST_PIECE = 5000
/** Of a heading or a caption, which is kept with what follows it or repeated on each page. */
const LONGEST_TITLE = 500
/** Typst's own limit, in bytes. */
const LONGEST_ADDRESS = 8000
/** What takes more room on the page than its characters do. */
const LENGTHS: Partial<Record<Inline['kind'], number>> = { break: 20, picture: 100 }

const PHRASE = /[^]{0,400}(?:\s|$)|[^]{400}/gu
const CODE_PIECE = new RegExp(`([^]{1,${LONGEST_PIECE}})(?:\\n|$)|[^]{1,${LONGEST_PIECE}}`, 'gu')

type Table = Extract<Block, { kind: 'table' }>

function lengthOf(inlines: Inline[]): number {
  return sumOf(inlines, (inline) => {
    if ('children' in inline) return lengthOf(inline.children)
    if ('text' in inline) return inline.text.length
    return (LENGTHS[inline.kind] ?? 1) + ('label' in inline ? inline.label.length : 0)
  })
}

/** The same content, as inlines that each fit in a piece. */
function divided(inline: Inline): Inline[] {
  if (inline.kind === 'link' && Buffer.byteLength(inline.address) > LONGEST_ADDRESS)
    return inline.children.flatMap(divided)
  if (inline.kind === 'picture' && inline.label.length > LONGEST_TITLE)
    return [{ ...inline, label: 'Picture' }, ...divided({ kind: 'text', text: inline.label })]
  if ('children' in inline)
    return piecesOf(inline.children).map((children) => ({ ...inline, children }))
  if (!('text' in inline) || inline.text.length <= LONGEST_PIECE) return [inline]
  return inline.text.match(PHRASE)?.map((text) => ({ ...inline, text })) ?? []
}

/** A piece ends where a line does, if it can. */
function piecesOf(inlines: Inline[]): Inline[][] {
  const pieces: Inline[][] = []
  let piece: Inline[] = []
  let length = 0
  for (const inline of inlines.flatMap(divided)) {
    const added = lengthOf([inline])
    while (piece.length > 0 && length + added > LONGEST_PIECE) {
      const lineEnd = piece.findLastIndex(({ kind }) => kind === 'break')
      const end = lineEnd < 0 ? piece.length : lineEnd
      pieces.push(piece.slice(0, end))
      piece = piece.slice(end + 1)
      length = lengthOf(piece)
    }
    piece.push(inline)
    length += added
  }
  return [...pieces, piece]
}

/** Marks all but the first, which the template then sets with no gap above them. */
function joined(pieces: Block[]): Block[] {
  return pieces.map((piece, n) => (n > 0 ? { ...piece, continues: true } : piece))
}

function paragraphsOf(inlines: Inline[]): Block[] {
  return joined(piecesOf(inlines).map((children) => ({ kind: 'paragraph', children })))
}

/** A long cell goes on in the next row. */
function rowsOf(row: Inline[][]): Inline[][][] {
  const cells = row.map(piecesOf)
  const length = Math.max(...cells.map((pieces) => pieces.length))
  return Array.from({ length }, (_, n) => cells.map((pieces) => pieces[n] ?? []))
}

const isTitle = (inlines: Inline[]): boolean => lengthOf(inlines) <= LONGEST_TITLE

function tableInPieces(table: Table): Table {
  const { header, rows } = table
  return header.every(isTitle)
    ? { ...table, header: header.map((cell) => cell.flatMap(divided)), rows: rows.flatMap(rowsOf) }
    : { ...table, header: header.map(() => []), rows: [header, ...rows].flatMap(rowsOf) }
}

/** A title that is too long to be one is set as ordinary text. */
export function inPieces(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block | Block[] => {
    switch (block.kind) {
      case 'paragraph':
        return paragraphsOf(block.children)
      case 'heading':
        return isTitle(block.children)
          ? { ...block, children: block.children.flatMap(divided) }
          : paragraphsOf(block.children)
      case 'code': {
        const pieces = [...block.text.matchAll(CODE_PIECE)]
        return joined(pieces.map(([whole, lines]) => ({ ...block, text: lines ?? whole })))
      }
      case 'list': {
        const items = block.items.map((item) => ({ ...item, children: inPieces(item.children) }))
        return { ...block, items }
      }
      case 'quote':
      case 'secret':
        return { ...block, children: inPieces(block.children) }
      case 'callout': {
        const children = inPieces(block.children)
        return isTitle(block.title)
          ? { ...block, title: block.title.flatMap(divided), children }
          : { ...block, title: [], children: [...paragraphsOf(block.title), ...children] }
      }
      case 'table':
        return tableInPieces(block)
      case 'rule':
        return block
    }
  })
}
