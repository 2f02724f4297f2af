import { z } from 'zod'
import { figure as figureText } from '../../wording/words.ts'
import type { Reason } from '../advancement/sheet.ts'
import { sumOf } from '../exact.ts'

/** The GM's word on a figure: it is `to` this, or differs `by` this from what is worked out. */
export const overruling = z.object({
  /** A figure's `key`. */
  key: z.string().max(300),
  how: z.enum(['to', 'by']),
  amount: z.int().min(-1e6).max(1e6),
  why: z.string().trim().max(200).default(''),
})
export type Overruling = z.output<typeof overruling>

/** A number on a sheet. Its lines add up to it. */
export interface Figure {
  key: string
  label: string
  value: number
  /** As the game writes it: "+3", "5 [14]", "Slow". */
  text: string
  lines: Reason[]
  overruled: boolean
}

export type MakeFigure = (
  key: string,
  label: string,
  lines: Reason[],
  write?: (value: number) => string,
) => Figure

/** A load is the one figure that has fractions, which are shown to two places. */
export const totalOf = (lines: Reason[]): number =>
  Math.round(sumOf(lines, ({ amount }) => amount) * 100) / 100

/** Every figure is made here, so that any can be overruled. A line of 0 is dropped unless it leads. */
export function figureMaker(overrulings: Overruling[]): MakeFigure {
  return (key, label, all, write = figureText) => {
    const lines = all.filter(({ amount }, at) => at === 0 || amount !== 0)
    const own = overrulings.find((each) => each.key === key)
    if (own) {
      const amount = own.how === 'by' ? own.amount : own.amount - totalOf(lines)
      lines.push({ amount, why: own.why || "The GM's word" })
    }
    const value = totalOf(lines)
    return { key, label, value, text: write(value), lines, overruled: own !== undefined }
  }
}

/** For a figure in which lower is better. */
export const negated = (lines: Reason[]): Reason[] =>
  lines.map(({ amount, why }) => ({ amount: 0 - amount, why }))
