import { sumOf } from '../exact.ts'

interface Weight {
  over: number
  under: number
}

const WEIGHT = /^[x×]?(?=\.?\d)(\d{0,6})(?:\.(\d{1,4}))? ?[%x×]?$/
const ODDS = /^(\d{1,3})(?:\/| in |-in-)([1-9]\d{0,2})$/

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))

/** "3", "1.5", "70%", "2 in 6". */
export function weightOf(cell: string): Weight | undefined {
  const [, chances, outOf] = ODDS.exec(cell) ?? []
  if (outOf) return { over: Number(chances), under: Number(outOf) }
  const [, whole, part = ''] = WEIGHT.exec(cell) ?? []
  return whole === undefined ? undefined : { over: Number(whole + part), under: 10 ** part.length }
}

/** Whether they are percentages, or odds, that come to a certainty. */
export function areShares(cells: string[]): boolean {
  const total = sumOf(cells, (cell) => {
    const { over = NaN, under = 1 } = weightOf(cell) ?? {}
    return over / under / (cell.endsWith('%') ? 100 : ODDS.test(cell) ? 1 : NaN)
  })
  return Math.abs(total - 1) < 1e-9
}

/** Whether the last row sums the rest. As 3 may follow 1 and 2 by chance, it must say so, or be 100%. */
export function endsInTotal(rows: { key: string; result: string }[]): boolean {
  const { key = '', result = '' } = rows.at(-1) ?? {}
  const keys = rows.map((row) => row.key)
  if (rows.length < 3 || !weightOf(key)) return false
  return (
    /^(?:\W*(?:totals?|sum)\W*)?$/i.test(result) ||
    (areShares([key]) && areShares(keys.slice(0, -1)))
  )
}

/** Whole numbers in the same proportions, so that 1.5 and 1 are 3 and 2 faces of a die. */
export function facesFor(weights: Weight[]): number[] {
  const scale = weights.reduce(
    (all, { under }) => Math.min(1e9, (all / gcd(all, under)) * under),
    1,
  )
  const faces = weights.map(({ over, under }) => Math.round((over * scale) / under))
  const common = scale === 1 ? 1 : faces.reduce(gcd, 0) || 1
  return faces.map((count) => count / common)
}
