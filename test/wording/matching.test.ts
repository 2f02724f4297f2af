import { expect, test } from 'vitest'
import { matches } from '../../src/wording/matching.ts'

test('typed words match in any order, whatever their case and accents', () => {
  expect(matches('rohan EOW', 'Éowyn of Rohan')).toBe(true)
  expect(matches('éow', 'Eowyn')).toBe(true)
})

test('every typed word must be found', () => {
  expect(matches('eowyn gondor', 'Éowyn of Rohan')).toBe(false)
})
