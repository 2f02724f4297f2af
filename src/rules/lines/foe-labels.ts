// A stat block may put its labels before its figures or after them, so a figure between two labels
// could be either's. The end of the run decides: "AC 5 HP 19", but "5 AC 19 HP".
import { oneOf, type Cursor, type Token } from './tokens.ts'

const mayTrail = oneOf('ac hp dmg damage hd hds cr xp exp experience')

export const SHORT_LABELS = new Map(
  Object.entries({
    'armor class': 'ac',
    'armour class': 'ac',
    'hit points': 'hp',
    '# at': 'att',
    '# att': 'att',
    'treasure type': 'tt',
  }),
)

export const isFigure = (token?: Token): boolean =>
  token?.kind === 'number' || token?.kind === 'dice'

/** Whether the token so far ahead is a figure that goes with the word after it, as in "19 hp". */
export function goesWithNextWord(cursor: Cursor, ahead: number): boolean {
  if (!isFigure(cursor.peek(ahead)) || cursor.peek(ahead + 1)?.kind !== 'word') return false
  return !goesWithNextFigure(cursor, ahead + 1)
}

/** Whether the label so far ahead goes with what follows it, as in "hp 19" or "hp: 19". */
export function goesWithNextFigure(cursor: Cursor, ahead: number): boolean {
  const next = cursor.peek(ahead + 1)
  if (next?.text === ':') return true
  return (
    isFigure(next) && !(mayTrail(cursor.peek(ahead + 2)) && goesWithNextWord(cursor, ahead + 1))
  )
}
