import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { formatDay, formatNumber, formatSigned, today } from '../../../src/renderer/ui/format.ts'
import { fraction } from '../../../src/rules/exact.ts'
import { figure } from '../../../src/rules/words.ts'

afterEach(() => vi.unstubAllEnvs())

test('a game night west of Greenwich keeps its own date', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  expect(today(new Date('2026-12-14T05:00Z'))).toBe('2026-12-13')
  expect(formatDay('2026-12-13')).toContain('13')
})

test('a gain has a plus and a loss a true minus', () => {
  expect([1200, -35].map(formatSigned)).toEqual(['+1,200', '−35'])
})

test('a number reads on a screen as it does in a PDF', async () => {
  expect([4340.8, 0.1 + 0.2, 100 / 3].map(formatNumber)).toEqual(['4,340.80', '0.30', '≈33.33'])
  const parts = fc.constantFrom(1, 2, 3, 7, 8, 10, 100, 240, 1000)
  await fc.assert(
    fc.property(fc.integer({ min: -1e8, max: 1e8 }), parts, (whole, part) => {
      expect(formatNumber(whole / part)).toBe(figure(fraction(whole).div(part)))
    }),
  )
})
