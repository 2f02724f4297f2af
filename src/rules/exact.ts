import Fraction from 'fraction.js'
import { z } from 'zod'

export { Fraction }

/** A fraction as it is stored and sent: `7`, `0.05` or `100/3`. Never a float. */
export type Exact = string

const EXACT = /^\d{1,15}(\.\d{1,9}|\/0*[1-9]\d{0,14})?$/

/** "1½" or "1 1/2" as "3/2". */
function improper(typed: string): string {
  const plain = typed
    .replace(/[¼-¾⅐-⅞]/g, (glyph) => ` ${glyph.normalize('NFKC')}`)
    .replace('⁄', '/')
    .trim()
    .replace(/^\./, '0.')
    .replace(/\s+/, ' ')
  return /^\d{1,4} \d{1,4}\/[1-9]\d{0,3}$/.test(plain) ? toExact(fraction(plain)) : plain
}

/** A number, a decimal or a fraction such as 1/2 or 1½, of zero or more. */
export const exact = z
  .union([z.number(), z.string()])
  .transform((written) => improper(String(written)))
  .pipe(
    z.string().regex(EXACT, {
      error: 'Write a number of 0 or more, or a fraction such as 1/2',
      abort: true,
    }),
  )

export const ZERO = new Fraction(0)

export function fraction(value: Exact | number | Fraction): Fraction {
  return new Fraction(value)
}

export function toExact(value: Fraction): Exact {
  return value.toFraction()
}

export function sum(values: Iterable<Fraction>): Fraction {
  let total = ZERO
  for (const value of values) total = total.add(value)
  return total
}

export function sumOf<T>(items: Iterable<T>, amount: (item: T) => number): number {
  let total = 0
  for (const item of items) total += amount(item)
  return total
}
