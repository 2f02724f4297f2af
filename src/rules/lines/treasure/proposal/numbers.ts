// Which of a clause's numbers are its count and its price.
import { scaleMoney } from '../../../money.ts'
import { isOf, isPlural } from '../../lexicon.ts'
import { readMoney, writeMoney } from '../../price.ts'
import { clauseWith, type Clause } from '../clauses.ts'
import type { Context } from '../context.ts'
import { headOf } from '../names.ts'
import { only, type Piece } from '../pieces.ts'

export const SHARE_HINT =
  /\b(half|quarter|third|tenth|double|twice)[ -](?:its |the |that|of the |as )?(?:value|price|worth|much|now|\b(?=\)|$))|\b(?:worth|value|for|only) (?:a |only )?(half|quarter|third|tenth|double)|\bhalved\b|^half of (the )?\d/i
const SHARES: Record<string, string> = {
  quarter: '1/4',
  third: '1/3',
  tenth: '1/10',
  double: '2',
  twice: '2',
}
const WORTHLESS = /\b(worthless|counterfeit|no value|worth nothing|valueless|fool.s gold)\b/i

/** A value that the thing only seems to have, once had, or would have. */
const UNREAL_BEFORE =
  /\b(looks?|looked|appears?|seems?|was|were|originally|would|could|like|up to|apparent|claimed|thought|or)\b[^\d,;()]*$/i
const UNREAL_AFTER = /^[^\d,;()]*?\b(if|when|once|unless|new|intact|to (a|the right)|as a set)\b/i

/** Of several sums, the last that is really the thing's value. */
function priceAmong(line: string, pieces: Piece[]): Piece | undefined {
  const follows = (piece: Piece, words: RegExp): boolean => words.test(line.slice(0, piece.start))
  const sums = pieces.filter(
    (piece) =>
      piece.kind === 'sum' ||
      (piece.kind === 'number' && follows(piece, /\b(sold for|really|now|actually|only) $/i)),
  )
  const real = sums.filter(
    (sum) => !follows(sum, UNREAL_BEFORE) && !UNREAL_AFTER.test(line.slice(sum.end)),
  )
  const ofEach = real.find((sum) => pieces[pieces.indexOf(sum) + 1]?.kind === 'each')
  // With no word of explanation, as in "500 sp (50 gp)", a second sum only restates the first.
  const isRevised = only(pieces, 'word').some(({ start }) => start > (sums[0]?.start ?? 0))
  return ofEach ?? (isRevised ? real.at(-1) : undefined) ?? sums[0]
}

function countsThings({ pieces, per }: Clause, number: Piece): boolean {
  if (number.kind === 'count' || per === 'each') return true
  const at = pieces.indexOf(number)
  const [before, after] = [pieces.slice(0, at), pieces.slice(at + 1)]
  if (after[0]?.kind !== 'word') return isPlural(headOf(before)) || before.at(-1)?.text === '\t'
  const isPart =
    isOf(headOf(before), 'gear') ||
    before.some(({ text }) => /^(with|string|strand|scroll|weigh\w*)$/.test(text))
  return isPlural(headOf(after)) && before.at(-1)?.kind === 'word' && !isPart
}

/** Numbers that the grammar left in the name may be the count, or a price with no coin. */
export function withNumbers(line: string, clause: Clause): Clause {
  const { pieces } = clause
  let price = priceAmong(line, pieces)
  const numbers = only(pieces, 'number', 'count').filter(
    (piece) => piece !== clause.count && piece !== price,
  )
  const last = pieces.findLast(({ kind }) => !/^(mark|each|total)$/.test(kind))
  const endsInPrice = last && last === numbers.at(-1) && parseFloat(last.text) > 9
  if (!price && endsInPrice && (numbers[1] ?? clause.count ?? !isPlural(headOf(pieces)))) {
    price = numbers.pop()
  }
  // "20 lb of pepper at 2 gp a lb".
  const unit = only(pieces, 'each')[0]?.text.replace('per ', '') ?? ''
  const measured = only(pieces, 'figure').find(({ text }) => unit !== '' && text.includes(unit))
  const count = measured
    ? { ...measured, text: measured.text.replace(/[^\d.,]+$/, '') }
    : (clause.count ?? numbers.find((number) => countsThings(clause, number)))
  const rest = pieces.filter((piece) => piece === price || piece.kind !== 'sum')
  return clauseWith(line, { ...clause, pieces: rest, count, price })
}

/** The price after what is `said` of it, such as "half value". */
export function adjusted({ rules }: Context, price: string, said: string): string {
  if (WORTHLESS.test(said)) return '0'
  const share = SHARE_HINT.exec(said)
  const percent = /\b(?:worth|only|at|for) (\d+) ?%|(?:-|less |minus |loses? )(\d+) ?%/.exec(said)
  const sum = readMoney(rules, price)
  if (!(share ?? percent) || !sum.sure || sum.dice) return price
  const by = percent
    ? `${percent[1] ?? Math.max(0, 100 - Number(percent[2]))}/100`
    : (SHARES[(share?.[1] ?? share?.[2] ?? '').toLowerCase()] ?? '1/2')
  return writeMoney(rules, scaleMoney(sum.meaning, by))
}
