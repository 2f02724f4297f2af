import { expect, test } from 'vitest'
import { outOf } from '../../src/wording/progress.ts'

test.each([
  [199, 200, 'of 200 XP'],
  [200, 200, 'XP'],
  [853, 200, 'XP'],
  [853, null, 'XP'],
])('%d XP is out of %s only while it falls short', (xp, next, words) => {
  expect(outOf({ xp, next }, 'XP')).toBe(words)
})
