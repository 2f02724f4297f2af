import { clauseWith, type Clause } from '../clauses.ts'
import { only, shapeOf } from '../pieces.ts'
import type { Parsed } from '../sure.ts'

/** A clause for each price in "5 gems (3 at 50 gp, 2 at 100 gp)", if the line has that form. */
export function brokenDown(line: string, clauses: Clause[]): Parsed | undefined {
  const pieces = clauses
    .flatMap((clause) => clause.pieces)
    .filter(({ kind, text }) => kind !== 'mark' && !/^(at|of|and|are|is)$/.test(text))
  if (!/^[#x]?n([#x][v@]?\$e?){2,}$/.test(shapeOf(pieces))) return undefined
  const name = only(pieces, 'word', 'figure', 'quoted')
  const counts = only(pieces, 'number', 'count').filter(
    ({ start }) => start > (name[0]?.start ?? 0),
  )
  const remarks = clauses.at(-1)?.remarks ?? {}
  const parts = counts.map((count) => {
    const price = only(pieces, 'sum').find(({ start }) => start > count.start)
    const own = [...name, count, ...(price ? [price] : [])]
    return clauseWith(line, { joint: ';', pieces: own, remarks, count, price })
  })
  const question = 'This seems to give several prices for one kind of thing.'
  return { clauses: parts, verdicts: parts.map(() => ({ field: 'count', question })) }
}
