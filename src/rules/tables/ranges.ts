// The rolls that a row is for, as tables write them.

/** An open end, as in "12+", is infinite. */
export interface Range {
  from: number
  to: number
}

/** The rolls that a text begins with. */
export interface Key {
  text: string
  ranges: Range[]
  /** Written as only a row's number would be: "1.", "1–3", "01". */
  marked: boolean
  rest: string
}

const FACE = String.raw`[-−–+]?\d{1,6}`
const DASH = String.raw`(?: ?[-‐‑‒–—−] ?| to |\.\.)`
const PART = new RegExp(
  String.raw`^(?<bound>[≤≥] ?|[<>]=? ?|up to )?(?<from>${FACE})(?:${DASH}(?<to>${FACE})(?:%|(?![\dd]))|(?<over>\+(?!\d)| (?:or|and) (?:more|higher|above|over|up)\b)|(?<under>[-–](?=\s+\D|$)| (?:or|and) (?:less|lower|below|under)\b))?`,
  'i',
)
/** The comma of "3,4", and not that of "1,000". */
const AND = /^(?:, |,(?=\d\d?(?!\d))| or | & )(?=[-−+]?\d)/
const MARK = /^(?:(?: \.){3,}| ?\\?[.:)=](?!\d)[.:]*| [-–—](?= )|$)/
const EMPHASIS = /^(\*\*?|__?|`)([-\d\s,+–—−]{1,16}[.:]?)\1/

const numberIn = (face: string): number => Number(face.replace(/[−–]/, '-')) + 0

function rangeOf({ bound, from = '', to, over, under }: Partial<Record<string, string>>): Range {
  const face = numberIn(from)
  const strict = Number(/^[<>](?!=)/.test(bound ?? ''))
  if (under ?? /[≤<u]/i.test(bound ?? '')) return { from: -Infinity, to: face - strict }
  if (over ?? bound) return { from: face + strict, to: Infinity }
  // As on the dice, "96-00" ends at 100 and "9-0" at 10.
  if (to && /^0+$/.test(to) && face > 0) return { from: face, to: 10 ** to.length }
  return { from: face, to: to ? numberIn(to) : face }
}

export function keyOf(written: string): Key | undefined {
  const line = written
    .replace(EMPHASIS, '$2')
    .replace(/^(?:[([]([-\d–]+)[)\]](?!\()|#(\d+)[.:]?)/, '$1$2)')
  const ranges: Range[] = []
  let [at, marked] = [0, /^0\d/.test(line)]
  for (;;) {
    const part = PART.exec(line.slice(at))
    if (!part?.groups) return undefined
    const range = rangeOf(part.groups)
    const last = ranges.at(-1)
    marked ||= range.from !== range.to || last !== undefined
    if (last && last.to + 1 === range.from) last.to = range.to
    else ranges.push(range)
    at += part[0].length
    const and = AND.exec(line.slice(at))
    if (!and) break
    at += and[0].length
  }
  const mark = MARK.exec(line.slice(at))?.[0]
  if (mark === undefined && !/\s/.test(line.charAt(at))) return undefined
  const rest = line.slice(at + (mark?.length ?? 0)).trim()
  return { text: line.slice(0, at), ranges, marked: marked || mark !== undefined, rest }
}

/** The rolls of each cell that holds nothing else. A last "00" is 100, and a last "0" is 10. */
export function rangesIn(cells: string[]): (Range[] | undefined)[] {
  let last = 0
  return cells.map((cell) => {
    const key = keyOf(cell)
    if (!key || key.rest) return undefined
    const isTop = /^0+$/.test(key.text) && last > 1
    const top = Math.max(last < 10 ? 10 : 100, 10 ** key.text.length)
    const ranges = isTop ? [{ from: top, to: top }] : key.ranges
    last = ranges.at(-1)?.to ?? 0
    return ranges
  })
}

export const isTensAndUnits = (face: number): boolean => /^[1-6]{2}$/.test(String(face))

/** How a column of rolls hangs together. */
export interface Run {
  count: number
  lowest: number
  highest: number
  /** Whether it has every roll from its lowest to its highest once, in any order. */
  whole: boolean
  /** Whether few rows overlap, and most are in order. */
  orderly: boolean
  /** Whether any row is for more than one roll. */
  wide: boolean
}

export function runOf(cells: string[]): Run {
  const ranges = rangesIn(cells).flatMap((each) => each ?? [])
  const sorted = ranges.toSorted((a, b) => a.from - b.from)
  const isD66 = ranges.every(({ from, to }) => isTensAndUnits(from) && isTensAndUnits(to))
  const steps = sorted.slice(1).map(({ from }, n) => {
    const last = sorted[n]?.to ?? 0
    return from - last - (isD66 && last % 10 === 6 ? 4 : 0)
  })
  const overlaps = steps.filter((step) => step < 1).length
  const falls = ranges.filter(({ from }, n) => from < (ranges[n - 1]?.from ?? from)).length
  return {
    count: ranges.length,
    lowest: sorted[0]?.from ?? 0,
    highest: sorted.at(-1)?.to ?? 0,
    whole: ranges.length > 0 && steps.every((step) => step === 1),
    orderly: ranges.length > 0 && Math.max(overlaps, falls) * 3 <= ranges.length,
    wide: ranges.some(({ from, to }) => from !== to),
  }
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')

/** A spreadsheet takes "3-5" for a date, and shows "5-Mar", "3-May" or "3/5/2024". */
export function undated(cell: string): string {
  const numeric = cell.replace(/[a-z]{3}/i, (name) =>
    String(MONTHS.indexOf(name.toLowerCase()) + 1 || name),
  )
  const date = numeric === cell ? /^(\d\d?)[/.](\d\d?)[/.]\d{2,4}$/ : /^(\d\d?)[- ](\d\d?)$/
  const ends = date.exec(numeric)?.slice(1).map(Number)
  return ends?.sort((a, b) => a - b).join('-') ?? cell
}

export function rangeText({ from, to }: Range): string {
  const face = (number: number): string => String(number).replace('-', '−')
  return from === to ? face(from) : `${face(from)}${from < 0 ? ' to ' : '–'}${face(to)}`
}
