import { extremesOf } from '../dice-expression.ts'
import { pastedLines, type PastedLine } from './paste.ts'

export interface Row {
  from: number
  to: number
  result: string
}

export interface RandomTable {
  /** What is rolled on it, such as "2d6". */
  die: string
  rows: Row[]
}

const DIE = String.raw`(?:[1-9]\d?)?d(?:[1-9]\d{0,5}|%|00)`
/** "2d6", "Roll d8 + d12", "Weather (2d6)". */
const DIE_HEADING = new RegExp(
  String.raw`^(?:(?:roll )?\(?|[^(]*\((?:roll )?)(${DIE}(?: ?\+ ?${DIE}|[+-]\d{1,3})?)\)?(?![\p{L}\p{N}])`,
  'iu',
)
const PERCENT = /^(\d{1,3})%:? (?:[-–—·] )?| (?:[-–—·] )?\(?(\d{1,3})%\)?$/
const WEIGHT = /(?:\^|\(weight:? )(\d{1,4})\)?$/i
const USUAL_SIDES = [4, 6, 8, 10, 12, 20]

/** A bare "d66" is tens and units, so a die with 66 sides needs its count. */
const dieWith = (sides: number): string => (sides === 66 ? '1d66' : `d${sides}`)

export const isTensAndUnits = (face: number): boolean => /^[1-6]{2}$/.test(String(face))

const prose = (cells: string): string => cells.split('\t').filter(Boolean).join(' · ')

function weighed(entries: { weight: number; result: string }[]): RandomTable {
  let total = 0
  const rows = entries
    .filter(({ weight }) => weight > 0)
    .map(({ weight, result }) => ({ from: total + 1, to: (total += weight), result }))
  return { die: dieWith(Math.max(1, total)), rows }
}

/** "Weather:", "d6" and, over six results, "d6 Weather". Among others like it, "d6 rats" is a result. */
function isHeading(line: string, results: PastedLine[]): boolean {
  const die = DIE_HEADING.exec(line)?.[1]
  if (!die) return results.length > 0 && line.endsWith(':')
  const isAlone = line.replace(/^roll |[():]/gi, '') === die
  const isTitle =
    /^d\S+ \p{Lu}|\(d\S+\)$/u.test(line) &&
    extremesOf(die)[1] === results.length &&
    !results.some(({ whole }) => DIE_HEADING.test(whole))
  return isAlone || isTitle || line.startsWith('#')
}

/** One line a result, each as likely as the next unless it is given a weight. */
function bareList(lines: PastedLine[]): RandomTable {
  const heading = lines[0]?.whole.split('\t') ?? []
  const column = heading.length > 1 ? heading.findIndex((cell) => /^weight$/i.test(cell)) : -1
  const rows = lines.slice(Number(column >= 0 || isHeading(heading[0] ?? '', lines.slice(1))))
  const shares = rows.map(({ whole }) => {
    const [, before, after] = PERCENT.exec(prose(whole)) ?? []
    return { weight: Number(before ?? after), result: prose(whole).replace(PERCENT, '') }
  })
  if (shares.reduce((sum, { weight }) => sum + weight, 0) === 100) return weighed(shares)
  return weighed(
    rows.map(({ whole }) => {
      const cells = whole.split('\t')
      const inColumn = /^\d{1,4}$/.test(cells[column] ?? '') && cells.splice(column, 1)[0]
      const result = prose(cells.join('\t'))
      const weight = Number(inColumn || (WEIGHT.exec(result)?.[1] ?? 1))
      return { weight, result: result.replace(WEIGHT, '').trim() }
    }),
  )
}

/** After the first row, "00" is 100 and "0" is 10, as on the dice. */
function faceOf(digits: string, isFirst: boolean): number {
  return Number(digits) || (isFirst ? 0 : 10 ** digits.length)
}

/** A line with no number carries on the row above, as when a book's column wraps. */
function numberedRows(lines: PastedLine[]): Row[] {
  const rows: Row[] = []
  const keys = lines.flatMap(({ key }) => key ?? [])
  const starts = new Set(keys.map(({ from }) => Number(from)))
  const mostlyMarked = keys.filter((key) => key.marked).length * 2 > keys.length
  for (const { whole, key } of lines) {
    const last = rows.at(-1)
    const from = faceOf(key?.from ?? '', !last)
    // A wrapped line may begin with a number too, but one that is out of turn.
    const isOutOfTurn = last && from !== last.to + 1 && (from <= last.to || starts.has(last.to + 1))
    const wraps = !key?.marked && (last?.result === '' || (mostlyMarked && isOutOfTurn))
    if (key && !wraps) {
      const to = key.to === '' ? Infinity : key.to === key.from ? from : faceOf(key.to, false)
      rows.push({ from, to, result: prose(key.rest) })
    } else if (last) last.result = `${last.result} ${prose(whole)}`.trim()
  }
  return rows
}

function dieFor(rows: Row[]): string {
  const faces = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  const lowest = faces.reduce((a, b) => Math.min(a, b))
  const highest = faces.reduce((a, b) => Math.max(a, b), 1)
  if (lowest === 11 && highest === 66 && faces.every(isTensAndUnits)) return 'd66'
  if (lowest === 0) return `${dieWith(highest + 1)}-1`
  const several = lowest > 1 && lowest <= 4 && USUAL_SIDES.includes(highest / lowest)
  return several ? `${lowest}d${highest / lowest}` : dieWith(highest)
}

/** Whether the numbers are rolls, and not how many there are of each thing, as in "3 wolves". */
function isNumbered(lines: PastedLine[], headed: boolean): boolean {
  const all = lines.flatMap(({ key }) => key ?? [])
  const marked = all.filter((key) => key.marked)
  const keys = marked.length * 2 > all.length ? marked : all
  const faces = keys.map(({ from }, n) => faceOf(from, n === 0))
  const rises = faces.filter((face, n) => face > (faces[n - 1] ?? -1)).length
  if (keys.length === 0 || rises * 2 <= keys.length) return false
  const starts = new Set(faces)
  const counts = all.filter((key) => starts.has(Number(key.to) + 1)).length
  const [first = 0] = faces
  if (headed && (first <= 1 || counts > 0 || marked.length > 0)) return true
  const startsLow = first <= 1 || (first <= 11 && counts * 2 >= keys.length)
  return (
    marked.length * 2 > lines.length ||
    (startsLow && counts > 0 && lines.findIndex(({ key }) => key) <= 2)
  )
}

/** Reads a list as people paste it: ranges, numbers, weights or bare lines. */
export function readTable(text: string): RandomTable {
  const lines = pastedLines(text)
  if (/(?:^|\t)weight(?:\t|$)/i.test(lines[0]?.whole ?? '')) return bareList(lines)
  const firstRow = lines.findIndex(({ key }) => key)
  const preamble = lines.slice(0, Math.max(0, firstRow))
  const heading = preamble.map(({ whole }) => DIE_HEADING.exec(whole)?.[1]).findLast(Boolean)
  const isHeaded = Boolean(heading) && lines.filter(({ key }) => key).length >= preamble.length
  if (!isNumbered(lines, isHeaded)) {
    // Markdown lets every item of a numbered list be "1."
    const isLazy = lines.every(({ whole }) => whole.startsWith('1. '))
    return bareList(isLazy ? lines.map(({ whole }) => ({ whole: whole.slice(3) })) : lines)
  }
  const rows = numberedRows(lines)
  const die = heading?.toLowerCase().replaceAll(' ', '') ?? dieFor(rows)
  const [lowest, highest] = extremesOf(die)
  if (rows[0] && lines[firstRow]?.key?.under) rows[0].from = Math.min(rows[0].from, lowest)
  for (const row of rows) if (row.to === Infinity) row.to = Math.max(row.from, highest)
  return { die, rows }
}

/** Where rows overlap, the first has the roll. */
export function rowFor({ rows }: RandomTable, face: number): Row | undefined {
  return rows.find(({ from, to }) => from <= face && face <= to)
}

export function rangeText({ from, to }: Pick<Row, 'from' | 'to'>): string {
  return from === to ? String(from) : `${from}–${to}`
}
