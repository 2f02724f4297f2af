import { folded } from '../../wording/folding.ts'
import type { Random } from '../dice.ts'
import { oneOf, preferring } from './chance.ts'

const STARTS =
  'Al Ans Bal Ber Bran Cad Cor Dag Dor Ed El Fen Gar Gis Hal Hed Id Is Jor Kel Lor Mar Mer Nor Od Os Per Quen Ran Ros Sel Sig Tam Thor Ul Val Wil Wyn Yor Zan'
const ENDS = 'a ard da dan dis eth ia ic in ith la mund na o ric rin ra sa ton via wen win'

const MADE_UP = STARTS.split(' ').flatMap((start) =>
  ENDS.split(' ')
    .filter((end) => !start.endsWith(end.charAt(0)))
    .map((end) => start + end),
)

/** One that nobody has: from the game's own list while that lasts, and then made of syllables. */
export function rollName(listed: string[], taken: string[], random: Random): string {
  const had = new Set(taken.map((name) => folded(name)))
  const isFree = (name: string): boolean => had.size === 0 || !had.has(folded(name))
  return oneOf(listed.filter(isFree), random) ?? oneOf(preferring(MADE_UP, isFree), random) ?? ''
}
