import { DICE_IN_PROSE } from '../../markdown/dice.ts'
import { readWikilink, WIKILINK } from '../../markdown/wikilinks.ts'

/** A link is rolled `times` over, if it leads to a table. */
export interface Link {
  kind: 'link'
  text: string
  link: string
  target: string
  times: string | undefined
  /** The id of a table in a note, and the heading of the one column that is wanted. */
  blockId?: string
  column?: string
}

/** A stretch of a row's result. */
export type Piece = { kind: 'words' | 'dice'; text: string } | Link

const TIMES = String.raw`(?<![\p{L}\p{N}])(?<times>(?:\d{0,9}d)?\d{1,9}(?:!|ro?\d)?(?:\+\d{1,9})?) ?[×x] ?`
/** Dice in backticks are left for the GM to roll, unless they are Obsidian's `dice: 2d4`. */
const PIECE = new RegExp(
  `\`dice(?:[-+]|-mod)?: ?(?<formula>[^\`]{1,600})\`|\`[^\`]{0,200}\`|(?:${TIMES})?(?<link>${WIKILINK.source})|(?<dice>${DICE_IN_PROSE.source})`,
  'gu',
)
const LINKED =
  /^(?<times>[\dd+ ]*?) ?(?:\[\[(?<wiki>[^\]|]+)(?:\|[^\]]*)?\]\]|\[[^\]]*\]\((?<path>[^)]+)\))(?:\|(?<column>[^|]+))?/
/** These change only how Obsidian shows a roll. */
const DISPLAY = /\|(?:nodice|no(?:render|form)|render|form|avg|none|text\([^)]*\))(?=\||$)/g

function formulaPiece(text: string, written: string): Piece {
  const formula = written.trim().replace(DISPLAY, '')
  const { times, wiki, path, column } = LINKED.exec(formula)?.groups ?? {}
  const place = wiki ?? path?.replaceAll('%20', ' ')
  if (!place) return { kind: 'dice', text: formula }
  const [target = '', blockId] = place.split(/#?\^/)
  return { kind: 'link', text, link: text, target, times: times || undefined, blockId, column }
}

export function piecesOf(result: string): Piece[] {
  const pieces: Piece[] = []
  let done = 0
  for (const { 0: text, index, groups } of result.matchAll(PIECE)) {
    const { formula, link, times, dice } = groups ?? {}
    pieces.push({ kind: 'words', text: result.slice(done, index) })
    if (formula) pieces.push(formulaPiece(text, formula))
    else if (link)
      pieces.push({ kind: 'link', text, link, times, target: readWikilink(link).target })
    else pieces.push({ kind: dice ? 'dice' : 'words', text })
    done = index + text.length
  }
  return [...pieces, { kind: 'words', text: result.slice(done) }]
}
