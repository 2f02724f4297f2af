import { expect, test } from 'vitest'
import { relinkedAlike } from '../../src/markdown/relinking.ts'

test.each([
  [
    'takes in a rename',
    '[[A]] typed [[A]] [[C]]',
    '[[B|A]] [[B|A]]',
    '[[B|A]] typed [[B|A]] [[C]]',
  ],
  ['does not take in other words', '[[A]] typed [[A]]', '[[B|A]] theirs [[B|A]]', undefined],
  ['does not take in a link that it changed too', '[[C]] [[C]]', '[[B|A]] [[B|A]]', undefined],
])('typing %s', (_, typed, now, merged) => {
  expect(relinkedAlike(typed, '[[A]] [[A]]', now)).toBe(merged)
})
