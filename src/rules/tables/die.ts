// Which die a table is rolled with.
import { extremesOf } from '../dice-expression.ts'
import { Refusal } from '../refusal.ts'
import { isTensAndUnits, type Range } from './ranges.ts'

const TERM = String.raw`(?:[1-9]\d?)?d(?:[1-9]\d{0,5}|%|00|f)(?:!|ro?\d+)?(?:k[hl]\d*)?`
const DIE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${TERM}(?: ?[-+] ?(?:${TERM}|\d{1,3})){0,3}(?![\p{L}\p{N}])`,
  'iu',
)
const USUAL_SIDES = [4, 6, 8, 10, 12, 20]

/** Whether a table is commonly made for a die with so many sides. */
export const isUsual = (sides: number): boolean => [...USUAL_SIDES, 30, 100, 1000].includes(sides)

/** A bare "d66" is tens and units, so a die with 66 sides needs its count. */
export const dieWith = (sides: number): string => (sides === 66 ? '1d66' : `d${sides}`)

/** Undefined if it cannot be rolled. */
export function spanOf(die: string): Range | undefined {
  try {
    const [from, to] = extremesOf(die)
    return { from, to }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

export function dieIn(heading: string): string | undefined {
  const die = DIE.exec(heading)?.[0].toLowerCase().replaceAll(' ', '').replaceAll('f', 'F')
  return die && spanOf(die) ? die : undefined
}

/** "2d6", "Roll d8 + d12:", "dice: 1d20". */
export function isDie(heading: string): boolean {
  return (
    dieIn(heading) !== undefined && !/\w/.test(heading.replace(DIE, '').replace(/roll|dice/i, ''))
  )
}

/** Every roll that a die can give, if there are just so many. */
export function rollsOf(die: string, count: number): number[] | undefined {
  const { from = 0, to = 0 } = spanOf(die) ?? {}
  if (to - from > count * 2) return undefined
  const all = Array.from({ length: to - from + 1 }, (_, n) => from + n)
  const rolls = die === 'd66' ? all.filter(isTensAndUnits) : all
  return rolls.length === count ? rolls : undefined
}

/** The die that the headings name, the roll's own heading first, or else one that fits the rows. */
export function dieFor(rows: Range[], headings: string[]): { die: string; sure: boolean } {
  const faces = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite)
  const lowest = faces.reduce((a, b) => Math.min(a, b), faces[0] ?? 1)
  const highest = faces.reduce((a, b) => Math.max(a, b), faces[0] ?? 1)
  const named = headings.flatMap((heading) => dieIn(heading) ?? [])
  const spanning = (from: number, to: number): string | undefined =>
    named.find((die) => spanOf(die)?.from === from && spanOf(die)?.to === to)
  const declared = dieIn(headings.find(isDie) ?? '')
  const countsFromZero = lowest === 0 && spanning(1, highest + 1)
  const die = countsFromZero ? undefined : (declared ?? spanning(lowest, highest) ?? named[0])
  if (die) return { die, sure: true }
  if (lowest === 11 && highest === 66 && faces.every(isTensAndUnits))
    return { die: 'd66', sure: true }
  if (lowest < 0 && lowest === -highest) return { die: `${highest}dF`, sure: false }
  // A numbered list may be any length, but ranges are drawn up to fit a real die.
  const sides = highest - lowest + 1
  const fits = sides <= 3 || isUsual(sides) || sides === rows.length
  if (lowest <= 0) return { die: `${dieWith(sides)}-${1 - lowest}`, sure: lowest === 0 && fits }
  if (lowest > 1 && lowest <= 4 && USUAL_SIDES.includes(highest / lowest))
    return { die: `${lowest}d${highest / lowest}`, sure: true }
  const isOpen = rows.some(({ from }) => from === -Infinity) && rows.at(-1)?.to === Infinity
  return {
    die: isOpen && lowest > 1 && highest <= 12 ? '2d6' : dieWith(highest),
    sure: lowest === 1 && fits,
  }
}
