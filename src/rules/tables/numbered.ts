// Finds the columns of text that has nothing between them but the numbers themselves.
import { dieIn, isDie } from './die.ts'
import { mostly, type Grid } from './layout.ts'
import { keyOf, runOf, type Key } from './ranges.ts'
import { areShares } from './weights.ts'

type Found = Omit<Grid, 'split'> | undefined
/** Whether the number that begins a line is no roll, given the roll that is due next. */
type IsStray = (line: number, due: number) => boolean

const NUMBER = String.raw`\d{1,4}(?:\.\d{1,4})?`
const WEIGHTED = new RegExp(String.raw`(?:\^|\(weight:? )(${NUMBER})\)?$`, 'i')
const PERCENT = new RegExp(
  String.raw`^\(?(${NUMBER} ?%)\)?:? (?:[-–—·] )?|[:,]? (?:[-–—·] )?\(?(${NUMBER} ?%)\)?$`,
)
/** "3x Rain", "Rain x3" and "Rain (3)" may be weights, or how many there are. */
const TIMES = new RegExp(
  String.raw`^(${NUMBER})[x×] (?!\[\[)|(?: [x×] ?| [([]|: | [-–—=] )(${NUMBER})[)\]]?$`,
)
const BARE = new RegExp(String.raw`^(${NUMBER}) | (${NUMBER})$`)
const LAST_RANGE =
  /(?::| ?(?<!\.)\.{2,}| [-–—])? ?(?<![\w-])[([]?(\d{1,3}(?: ?[-–] ?\d{1,3}|\+)?)[)\]]?$/

const endOf = (key: Key | undefined): number => key?.ranges.at(-1)?.to ?? NaN
const keysIn = (cells: string[][]): string[] => cells.map(([key = '']) => key)

/** Splits a text where the row for a roll begins. A marked number is preferred to a bare one. */
function cutAt(text: string, roll: number): [before: string, key: Key] | undefined {
  if (!Number.isFinite(roll)) return undefined
  let bare: [string, Key] | undefined
  const start = new RegExp(String.raw`(?<=\S[\s,;])[(+]?(?:0*${roll}|00)(?!\d)`, 'g')
  for (const { index } of text.matchAll(start)) {
    const key = keyOf(text.slice(index))
    if (!key?.rest || (key.ranges[0]?.from || 100) !== roll) continue
    const cut: [string, Key] = [text.slice(0, index).replace(/[\s,;/]{1,9}$/, ''), key]
    if (key.marked) return cut
    bare ??= cut
  }
  return bare
}

/** "d6: 1. rats 2. bats", on one line or several. */
function runTogether(lines: string[]): Found {
  const cells: string[][] = []
  let areMarked = true
  for (const line of lines) {
    const titled = cells.length === 0 && !keyOf(line) ? cutAt(line, 1) : undefined
    if (titled) cells.push([titled[0]])
    let key = titled?.[1] ?? keyOf(line)
    if (!key) cells.push(cells.some((row) => row.length > 1) ? ['', line] : [line])
    while (key) {
      const cut = cutAt(key.rest, endOf(key) + 1)
      cells.push([key.text, cut?.[0] ?? key.rest])
      areMarked &&= cut?.[1].marked ?? true
      key = cut?.[1]
    }
  }
  const { whole, count } = runOf(keysIn(cells))
  return whole && count > 1 && cells.length > lines.length + Number(!areMarked)
    ? { cells, doubt: 'Does each number begin a new row?' }
    : undefined
}

/** "1 Goblins 7 Orcs", down to "6 Pilgrim 12 Dragon". */
function sideBySide(cells: string[][]): Found {
  let rows = cells.filter(([key = '']) => keyOf(key))
  const wider = new Map<string[], string[]>()
  for (let next = runOf(keysIn(rows)).highest + 1; ;) {
    const cuts: string[][] = []
    for (const row of rows) {
      const last = wider.get(row) ?? row
      const cut = cutAt(last.at(-1) ?? '', next)
      if (!cut) break
      cuts.push([...last.slice(0, -1), cut[0], cut[1].text, cut[1].rest])
      next = endOf(cut[1]) + 1
    }
    if (cuts.length < 2) break
    rows = rows.slice(0, cuts.length)
    for (const [n, row] of rows.entries()) wider.set(row, cuts[n] ?? row)
  }
  if (wider.size === 0) return undefined
  return {
    cells: cells.map((row) => wider.get(row) ?? row),
    doubt: 'Are these columns side by side?',
  }
}

/** "1 3 Goblins", then "4 5 Wolves". */
function fromAndTo(cells: string[][]): Found {
  const split = cells.map((row) => {
    const to = keyOf(row[1] ?? '')
    return to?.rest ? [row[0] ?? '', to.text, to.rest] : row
  })
  const rows = split.filter(([key = '']) => keyOf(key))
  const { whole, wide } = runOf(rows.map(([from, to]) => `${from}-${to}`))
  return whole && wide && rows.length > 1 && rows.every((row) => row.length === 3)
    ? { cells: split }
    : undefined
}

/** A line with no key carries on the row above, as when a book's column wraps. */
function keyedRows(lines: string[], keys: (Key | undefined)[], isStray?: IsStray): string[][] {
  const cells: string[][] = []
  let last: Key | undefined
  for (const [n, line] of lines.entries()) {
    const key = keys[n]
    const above = cells.at(-1)
    if (above?.[1] === '' && !key?.marked) above[1] = line
    else if (key && !(last && isStray?.(n, endOf(last) + 1))) {
      cells.push([key.text, key.rest])
      last = key
    } else cells.push(last ? ['', line] : [line])
  }
  return cells
}

/** Tells a wrapped line that begins with a number, or a page's number, from the start of a row. */
function straysAmong(lines: string[], keys: (Key | undefined)[]): IsStray {
  const oddIn = (styleOf: (key: Key, line: string) => unknown): boolean[] => {
    const styles = keys.map((key, n) => key && styleOf(key, lines[n] ?? ''))
    const counts = Map.groupBy(
      styles.filter((_, n) => keys[n]),
      (style) => style,
    )
    const [usual] = [...counts.values()].sort((a, b) => b.length - a.length)[0] ?? []
    return styles.map((style) => style !== usual)
  }
  const oddMark = oddIn(({ rest }, line) => /[.:)=]/.test(line.slice(0, line.length - rest.length)))
  const oddText = oddIn(({ rest }) => rest && /^\p{Ll}/u.test(rest))
  const lastLineFor = new Map(keys.map((key, n) => [key?.ranges[0]?.from, n]))
  return (n: number, due: number): boolean => {
    const { ranges, marked, rest } = keys[n] ?? {}
    const from = ranges?.[0]?.from
    const isOdd = Boolean(oddMark[n] || oddText[n])
    const isDueLater = (lastLineFor.get(due) ?? 0) > n
    if (from === due || (from === 0 && (due === 10 || due === 100))) {
      if (!rest) return n === lines.length - 1 && isOdd && /^\d+$/.test(lines[n] ?? '')
      return isDueLater ? isOdd : Boolean(oddMark[n] && oddText[n] && !marked)
    }
    if (isDueLater) return isOdd || !marked
    return marked ? isOdd && !rest : isOdd || (n === lines.length - 1 && Number(from) > due * 2)
  }
}

/** Every number begins a row, unless the rolls run better without some. */
function bestRows(lines: string[], keys: (Key | undefined)[]): string[][] {
  const [every, fewer] = [keyedRows(lines, keys), keyedRows(lines, keys, straysAmong(lines, keys))]
  const [before, after] = [runOf(keysIn(every)), runOf(keysIn(fewer))]
  if (before.whole && !after.whole) return every
  const isTable = after.whole && (after.wide || after.count > 3 || dieIn(lines[0] ?? ''))
  return isTable || mostly(keys.filter(Boolean), (key) => key?.marked) ? fewer : every
}

/** Rows that begin with their rolls, and not with how many there are, as "3 wolves" does. */
export function rollsFirst(lines: string[]): Found {
  const keys = lines.map(keyOf)
  const first = keys.findIndex(Boolean)
  if (first < 0) return lines.length === 1 ? runTogether(lines) : undefined
  const cells = bestRows(lines, keys)
  const { whole, orderly, wide, count, lowest, highest } = runOf(keysIn(cells))
  const other = whole && count > 1 ? sideBySide(cells) : (fromAndTo(cells) ?? runTogether(lines))
  if (other) return other
  const all = keys.flatMap((key) => key ?? [])
  const headings = lines.slice(0, first)
  const areMarked = mostly(all, (key) => key.marked)
  if (count < first || (lowest > 0 && all.some(({ text }) => text.startsWith('+'))))
    return undefined
  if (headings.some(isDie) && (orderly || whole)) return { cells }
  if (areMarked && (orderly || whole) && (count > 1 || lines.length === 1 || headings.some(dieIn)))
    return { cells }
  if (count < 2 || (!areMarked && count * 2 <= lines.length && !(whole && lowest === 1)))
    return undefined
  const isCounting = whole && orderly && (lowest <= 1 || wide || count >= 7)
  // "1 troll", "2 ogres" and "3 wolves" read as well as counts.
  const mayCount =
    !areMarked &&
    !wide &&
    !headings.some(dieIn) &&
    mostly(
      all.filter((key) => endOf(key) > 1),
      ({ rest }) => /^\p{Ll}[\p{Ll} ]*s\b/u.test(rest),
    )
  if (isCounting && !mayCount) return { cells }
  const mayBeRolls =
    (whole && (count > 2 || count === lines.length)) ||
    (orderly && lowest <= 2 && count > 2) ||
    (areMarked && count > 1) ||
    [1, 2, 3].every((roll, n) => endOf(all[n]) === roll)
  if (!mayBeRolls || lowest === highest) return undefined
  const isInOrder = all.every((key, n) => n === 0 || endOf(key) > endOf(all[n - 1]))
  const isLikely = whole
    ? areMarked || (mayCount ? isCounting && isInOrder : count > 3)
    : !mayCount && orderly && (wide || (isInOrder && count * 2 > highest))
  const areLabels = lines.every((line, n) => !keys[n] || /^\d+[.):]/.test(line))
  return isLikely || areLabels || headings.some(dieIn)
    ? { cells, doubt: 'Are these numbers the rolls, and not how many there are?' }
    : { cells, unlikely: true, doubt: 'Are these numbers how many there are, and not the rolls?' }
}

/** Each line as the number that a pattern finds in it, and the rest. */
function pulled(lines: string[], pattern: RegExp): string[][] {
  return lines.map((line) => {
    const [, before, after] = pattern.exec(line) ?? []
    return [before ?? after ?? '', line.replace(pattern, '').trim()]
  })
}

/** Rows that end with their rolls, or that have weights. */
export function otherNumbers(lines: string[]): Found {
  const weighted = pulled(lines, WEIGHTED)
  if (keysIn(weighted).some(Boolean)) return { cells: weighted, roles: ['weight', 'result'] }
  const [percents, ranged, times, bare] = [PERCENT, LAST_RANGE, TIMES, BARE].map((pattern) => {
    const cells = pulled(lines, pattern)
    const numbers = keysIn(cells).filter(Boolean)
    const isEveryRow = numbers.length > 1 && keysIn(cells).slice(1).every(Boolean)
    return isEveryRow ? { cells, numbers } : undefined
  })
  if (percents) {
    const doubt = 'Are these the chances of each row? The column does not come to 100%.'
    return { cells: percents.cells, ...(!areShares(percents.numbers) && { doubt }) }
  }
  const run = runOf(ranged?.numbers ?? [])
  if (ranged && run.wide && (run.whole || (run.orderly && run.lowest === 1)))
    return { cells: ranged.cells, doubt: 'Are the numbers at the ends of the lines the rolls?' }
  const doubt = 'Are these numbers weights, and not part of the results?'
  // "Room 1" and "3 wolves" are results. "Rats 5" and "Ogre 1" may not be, nor what comes to 100.
  const mayWeigh =
    bare &&
    (areShares(bare.numbers.map((number) => `${number}%`)) ||
      (!keyOf(lines.at(-1) ?? '') &&
        new Set(bare.cells.map(([, rest]) => rest)).size === lines.length))
  const weights = times ?? (mayWeigh ? bare : undefined)
  return weights && { cells: weights.cells, roles: ['weight', 'result'], doubt }
}
