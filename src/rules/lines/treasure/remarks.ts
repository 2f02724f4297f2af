// What the manual lets a line say of a find beside its name and price: magic, fate and taker.
import type { Context, Fate, Taker } from './context.ts'
import { only, type Piece } from './pieces.ts'

export interface Remarks {
  magic?: boolean
  fate?: Fate
  keepsake?: true
  /** More than one where the name fits several. */
  takers?: Taker[]
}

const SAID: [RegExp, Remarks][] = [
  [/^(magic|magical|magic item)$/, { magic: true }],
  [/^(not magic|no magic|non-?magic|non magic|mundane)(al)?$/, { magic: false }],
  [/^left behind$/, { fate: 'left behind' }],
  [/^lost$/, { fate: 'lost' }],
  [/^(keepsakes?|no value|worthless)$/, { keepsake: true }],
]

const HANDING = /^(?:(?:given |handed |goes )?to|for|->|→) ?(.+)$/i

const isOpener = ({ text }: Piece): boolean => /^[,([-]$/.test(text)
const isCloser = (piece: Piece | undefined): boolean => !piece || /^[,)\].(-]$/.test(piece.text)

/** Without a mark before them, only "left behind" and "to Aldric" are remarks. */
function remarkIn(context: Context, words: string, before: Piece[]): Remarks | undefined {
  const opener = before.slice(-1).find(isOpener)
  const said = SAID.find(([pattern]) => pattern.test(words.toLowerCase()))?.[1]
  if (said && (opener ?? said.fate === 'left behind')) return said
  const [, told] = HANDING.exec(words) ?? []
  // "Gift for Aldric" may be a name, but "100 gp for Aldric" cannot.
  if (/^for/i.test(words) && !opener && only(before, 'sum').length === 0) return undefined
  const name = told ?? (opener?.text === '(' ? words : undefined)
  const takers = name ? context.takers?.called(name, told !== undefined) : undefined
  return takers?.length ? { takers } : undefined
}

/** Takes the remarks out of one find's pieces. A second of one kind stays, and so is asked about. */
export function takeRemarks(context: Context, line: string, all: Piece[]): [Piece[], Remarks] {
  let pieces = all
  const remarks: Remarks = {}
  for (let end = pieces.length; end > 1; end--) {
    if (!isCloser(pieces[end]) || pieces[end - 1]?.kind === 'mark') continue
    for (let start = end - 1; start > 0 && start > end - 9; start--) {
      if (/^[,()]$/.test(pieces[start]?.text ?? '')) break
      const words = line.slice(pieces[start]?.start, pieces[end - 1]?.end)
      const found = remarkIn(context, words, pieces.slice(0, start))
      if (!found || Object.keys(found).some((key) => key in remarks)) continue
      const from = /^(given|handed|goes)$/.test(pieces[start - 1]?.text ?? '') ? start - 1 : start
      Object.assign(remarks, found)
      pieces = pieces.toSpliced(from, end - from)
      end = from + 1
      break
    }
  }
  return [pieces, remarks]
}
