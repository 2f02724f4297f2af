import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fraction } from '../../src/rules/exact.ts'
import { figure, signed } from '../../src/wording/words.ts'

test('a gain has a plus and a loss a true minus', () => {
  expect([1200, -35, -123_456].map(signed)).toEqual(['+1,200', '−35', '−123,456'])
})

test('a fraction that reaches the window as a float reads as it does in a PDF', async () => {
  expect([4340.8, 0.1 + 0.2, 100 / 3].map(figure)).toEqual(['4,340.80', '0.30', '≈33.33'])
  const parts = fc.constantFrom(1, 2, 3, 7, 8, 10, 100, 240, 1000)
  await fc.assert(
    fc.property(fc.integer({ min: -1e8, max: 1e8 }), parts, (whole, part) => {
      expect(figure(whole / part)).toBe(figure(fraction(whole).div(part)))
    }),
  )
})
