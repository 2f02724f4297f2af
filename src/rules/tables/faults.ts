import { listed } from '../../wording/words.ts'
import { spanOf } from './die.ts'
import { isTensAndUnits, rangeText, type Range } from './ranges.ts'
import type { RandomTable } from './table.ts'

const MOST_NAMED = 8

function named(names: string[]): string {
  const more = names.length - MOST_NAMED
  return listed([...names.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])])
}

/** The gaps, overlaps and stray rows of a table, each as a sentence. */
export function faultsOf({
  die,
  rows,
  leftOut = [],
}: RandomTable & { leftOut?: string[] }): string[] {
  const span = spanOf(die)
  if (rows.length === 0 || !span) return []
  const { from: lowest, to: highest } = span
  const gaps: Range[] = []
  const overlaps: Range[] = []
  let covered = -Infinity
  const end = { from: Infinity, to: Infinity }
  const forwards = rows.filter(({ from, to }) => from <= to).sort((a, b) => a.from - b.from)
  for (const { from, to } of [...forwards, end]) {
    if (from <= covered) overlaps.push({ from, to: Math.min(to, covered) })
    else gaps.push({ from: Math.max(lowest, covered + 1), to: Math.min(highest, from - 1) })
    covered = Math.max(covered, to)
  }
  const canFall = ({ from, to }: Range): boolean =>
    die === 'd66'
      ? Array.from({ length: Math.max(0, to - from + 1) }, (_, n) => from + n).some(isTensAndUnits)
      : from <= to
  const checks: [Range[], (ranges: string) => string][] = [
    [gaps.filter(canFall), (at) => `No row has ${at}, which ${die} can roll.`],
    [overlaps, (at) => `More than one row has ${at}. The first of them is used.`],
    [rows.filter(({ from, to }) => from > to), (at) => `${at} runs backwards.`],
    [
      forwards
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, lowest - 1) },
          { from: Math.max(from, highest + 1), to },
        ])
        .filter(({ from, to }) => from <= to),
      (at) => `${die} cannot roll ${at}.`,
    ],
    [rows.filter(({ result }) => !result), (at) => `There is no result for ${at}.`],
  ]
  return [
    ...checks.flatMap(([ranges, say]) =>
      ranges.length > 0 ? say(named(ranges.map(rangeText))) : [],
    ),
    ...(leftOut.length > 0
      ? [`Left out, for want of a roll or a weight: ${named(leftOut.map((text) => `“${text}”`))}.`]
      : []),
  ]
}
