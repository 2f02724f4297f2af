// Finds the rows that only sum up others, and checks our sums against the sheet's own.
import { haulValue } from '../../../../rules/awards/worth.ts'
import { ZERO, type Fraction } from '../../../../rules/exact.ts'
import { amountOf, valueOf } from '../../../../rules/money.ts'
import { Refusal } from '../../../../rules/refusal.ts'
import type { Ruleset } from '../../../../rules/ruleset/schema.ts'
import { leftOut, type Difference } from '../../plan.ts'
import type { ImportContext } from '../../planning.ts'
import { IS_TOTAL, type ReadRow, type Row } from '../row.ts'
import { nounOf } from './name.ts'
import { OPENING } from './sums.ts'

/** What some rows come to. `coin` is the part of `gain` that is coin. */
interface Tally {
  rows: number
  gain: Fraction
  coin: Fraction
  spent: Fraction
}

const NOTHING: Tally = { rows: 0, gain: ZERO, coin: ZERO, spent: ZERO }
const SAYS_TOTAL = /\b(sub-?)?totals?\b/i

function plus(a: Tally, b: Tally, sign = 1): Tally {
  const add = (x: Fraction, y: Fraction): Fraction => (sign > 0 ? x.add(y) : x.sub(y))
  return {
    rows: a.rows + sign * b.rows,
    gain: add(a.gain, b.gain),
    coin: add(a.coin, b.coin),
    spent: add(a.spent, b.spent),
  }
}

function tallyOf(rules: Ruleset, { line: { entry } }: ReadRow): Tally {
  if (entry?.kind !== 'loot') return NOTHING
  const gain = haulValue(rules, entry.find ? [entry.find] : [])
  const spent = valueOf(rules, entry.spent ?? {})
  const coin = entry.find?.kind === 'coins' ? gain : ZERO
  return { rows: Number(gain.gt(0) || spent.gt(0)), gain, coin, spent }
}

/** A cell's signed value, if it holds a sum. */
function valueIn(rules: Ruleset, row: Row, field: string): Fraction | undefined {
  try {
    if (field === 'coins') {
      const [gain, loss] = [row.coins(), row.coins(true)]
      return (gain ?? loss) && valueOf(rules, gain ?? {}).sub(valueOf(rules, loss ?? {}))
    }
    const cell = row.money(field)
    return cell && valueOf(rules, cell.sum).mul(cell.negative ? -1 : 1)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** The sheet's figure, and ours. */
type Pair = [Fraction, Fraction]

/** A spreadsheet shows its sums rounded. */
const agree = ([stated, ours]: Pair): boolean => stated.sub(ours).abs().lt('1/100')
const nearest = (stated: Fraction, ours: Fraction[]): Pair => [
  stated,
  ours.reduce((a, b) => (b.sub(stated).abs().lt(a.sub(stated).abs()) ? b : a)),
]

/** A row's figures as a total of any of these runs of rows: gross or net, of everything or of coin. */
function asTotal(rules: Ruleset, row: Row, runs: Tally[]): Pair[] {
  if (runs.length === 0) return []
  const [total, coins, debit] = ['total', 'coins', 'debit'].map((id) => valueIn(rules, row, id))
  const value = total ? undefined : valueIn(rules, row, 'value')
  const stated = total ?? (value && coins ? value.add(coins) : (value ?? coins))
  const gains = runs.flatMap(({ gain, coin, spent }) => [
    ...(row.heading('debit') ? [gain] : []),
    gain.sub(spent),
    gain,
    ...(coins && !value && !total ? [coin.sub(spent)] : []),
    ...(value && !coins && coin.gt(0) && row.hasCoinColumns ? [gain.sub(coin)] : []),
  ])
  return [
    ...(stated ? [nearest(stated, gains)] : []),
    ...(debit
      ? [
          nearest(
            debit.abs(),
            runs.map(({ spent }) => spent),
          ),
        ]
      : []),
  ]
}

/** Each balance is checked against the one before, so that one slip is reported once. */
function balanceBreaks(rules: Ruleset, rows: [ReadRow, Tally][]): [ReadRow, Pair][] {
  let [last, since] = [ZERO, NOTHING]
  return rows.flatMap(([read, tally]): [ReadRow, Pair][] => {
    since = plus(since, tally)
    const stated = valueIn(rules, read.row, 'balance')
    if (!stated) return []
    const before = last.sub(since.spent)
    const pair = nearest(stated, [before.add(since.coin), before.add(since.gain)])
    ;[last, since] = [stated, NOTHING]
    return agree(pair) ? [] : [[read, pair]]
  })
}

/** Whether a row leaves out what the entry above it gives, as a total or a heading does. */
function isBarer(row: Row, above: Row | undefined): boolean {
  return ['quantity', 'date', 'session', 'category'].some((id) => above?.text(id) && !row.text(id))
}

type Verdict = 'entry' | 'total' | 'likely total'

interface Surroundings {
  /** The runs of rows above that it could be the total of. */
  runs: Tally[]
  above: Row | undefined
  /** Nothing follows it but a gap, a total or the end. */
  isLast: boolean
  /** The sheet's last total is above it. */
  isFooter: boolean
}

function judge(context: ImportContext, { row, line }: ReadRow, around: Surroundings): Verdict {
  const { runs, above, isLast, isFooter } = around
  if (line.detail === IS_TOTAL) return 'total'
  if (line.fate === 'skipped') return 'entry'
  if (above && row.doubts.some(({ question }) => question === OPENING)) {
    row.doubtAdding('It has a balance, but no sum of its own.')
    return 'entry'
  }
  const name = row.text('item')
  const isLabelled = SAYS_TOTAL.test(name)
  const isBare = isBarer(row, above)
  const isParticular = ['quantity', 'date', 'category', 'holder'].some((id) => row.text(id))
  // A total may be dated, and may add up the quantities too, but nobody holds it.
  const isEntry = row.text('holder') || row.text('category') || (isParticular && !isBare && !isLast)
  if (name && !isLabelled && isEntry) return 'entry'
  const long = runs.filter(({ rows }) => rows > (isLabelled || isBare || !name ? 0 : 1))
  const pairs = asTotal(context.rules, row, long)
  const addsUp = pairs.length > 0 && pairs.every(agree)
  if (addsUp && !isParticular && (isLabelled || !name) && row.choice.add !== true) return 'total'
  if (line.entry?.kind !== 'loot') return 'entry'

  const { find, spent } = line.entry
  const isUnpriced = find?.kind === 'item' && !find.price && !spent
  const mayBeHeading = isUnpriced && row.isAlone('item')
  const isMove = row.text('balance') || spent
  const isOdd = !isParticular && !isMove && (isFooter || !name || (isBare && isLast))
  if (!(addsUp || isLabelled || mayBeHeading || isOdd)) return 'entry'
  if ((!isLabelled || isParticular) && name && nounOf(context, name).isThing) return 'entry'
  if (mayBeHeading) {
    const why = 'It has only a name, so could be a heading or a remark.'
    if ((!above && row.heading('quantity')) || /\d|:$|^[^a-z]+$|(\S+ ){6}/.test(name))
      row.doubtAdding(why)
    else if (isBare) row.doubt(why)
    return 'entry'
  }
  if (pairs.length === 0 && !isLabelled) return 'entry'
  const why = addsUp
    ? 'It equals the sum of the rows above, so could be a total.'
    : 'It is not like the rows above, so could be a total or a remark.'
  // A total with a slip in it is still near the sum.
  const isNear = pairs.every(([stated, ours]) => stated.sub(ours).abs().mul(4).lt(ours))
  const isLikely = isLabelled
    ? addsUp || !isParticular
    : !isParticular &&
      (addsUp ? isBare || isLast || pairs.length > 1 : isFooter || (isNear && isBare))
  if (isLikely) row.doubtAdding(why)
  else row.doubt(why)
  return (row.choice.add ?? !isLikely) || !(isNear || addsUp || isLabelled)
    ? 'entry'
    : 'likely total'
}

export function checkTotals(context: ImportContext, rows: ReadRow[]): Difference[] {
  const { rules } = context
  const isGap = (read?: ReadRow): boolean => !read || read.line.fate === 'skipped'
  const lastTotal = rows.findLastIndex(({ line }) => line.detail === IS_TOTAL)
  const counted: [ReadRow, Tally][] = []
  const totals: [ReadRow, Tally[]][] = []
  let [sum, atTotal, atGap, atSession] = [NOTHING, NOTHING, NOTHING, NOTHING]
  let above: Row | undefined

  for (const [n, read] of rows.entries()) {
    const { row, line } = read
    const starts = new Set([atTotal, NOTHING, atGap, atSession])
    const runs = [...starts].map((start) => plus(sum, start, -1)).filter((run) => run.rows > 0)
    const isLast = isGap(rows[n + 1])
    const isFooter = sum.rows > 0 && atTotal === sum && n > lastTotal && (lastTotal >= 0 || isLast)
    const verdict = judge(context, read, { runs, above, isLast, isFooter })
    if (verdict === 'total') read.line = leftOut('skipped', line.place, line.label, IS_TOTAL)
    const tally = verdict === 'entry' && row.isAdded ? tallyOf(rules, read) : NOTHING
    counted.push([read, tally])
    if (verdict !== 'entry') {
      totals.push([read, runs])
      atTotal = sum
    } else if (tally.rows > 0) {
      if (row.text('session') && row.text('session') !== above?.text('session')) atSession = sum
      sum = plus(sum, tally)
      above = row
    } else if (isGap(read) || row.isAlone('item')) atGap = sum
  }

  const differenceOf = (what: string, { line }: ReadRow, pair: Pair): Difference => {
    const [sheet, ours] = [amountOf(rules, pair[0]), amountOf(rules, pair[1])]
    const text = `The sheet's ${what} is ${sheet.text}, but its rows come to ${ours.text}.`
    return { place: line.place, sheet, ours, text }
  }
  // A ledger may have its newest row first.
  const [down, up] = [balanceBreaks(rules, counted), balanceBreaks(rules, counted.toReversed())]
  const breaks = up.length < down.length ? up : down
  for (const [read] of breaks) {
    if (tallyOf(rules, read).rows === 0)
      read.row.doubt('The balance changes here, but the row has no sum.')
  }
  return [
    ...totals.flatMap(([read, runs]) =>
      // A total at the head of a sheet is of the rows below it.
      asTotal(rules, read.row, runs.length > 0 ? runs : [sum])
        .filter((pair) => !agree(pair))
        .map((pair) => differenceOf('total', read, pair)),
    ),
    ...breaks.map((one) => differenceOf('balance', ...one)),
  ]
}
