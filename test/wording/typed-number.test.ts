import { expect, test } from 'vitest'
import { typedNumber, typedWhole } from '../../src/wording/typed-number.ts'

test.each([
  ['12', 12],
  [' +2 ', 2],
  ['−3', -3],
  ['1,500', 1500],
  ['12 000', 12_000],
  ['.5', 0.5],
])('“%s” is %d', (text, number) => expect(typedNumber(text)).toBe(number))

test.each([
  '',
  '12/15',
  '1,5',
  '0,500',
  '12 15',
  '1e3',
  '0x10',
  '2d6',
  '5 hp',
  '--1',
  '9'.repeat(20),
])('no part of “%s” is dropped to make a number of it', (text) =>
  expect(typedNumber(text)).toBeUndefined(),
)

test('a whole number has no fraction', () => {
  expect(['2.0', '2.5'].map(typedWhole)).toEqual([2, undefined])
})
