import { expect, test } from 'vitest'
import { named } from '../../src/cli/named.ts'

const party = ['Brân Coração', 'Tam', 'Tam', 'Old Wick', 'Wick'].map((name, n) => ({
  id: n + 1,
  name,
}))
const idOf = (typed) => named(party, typed, 'character').id

test('a name is found in any case, without its accents, or by one word', () => {
  expect(['bran coracao', 'BRÂN', 'wick', 'old', '#3'].map(idOf)).toEqual([1, 1, 5, 4, 3])
})

test('a name that two bear, or none, is refused', () => {
  expect(() => idOf('Tam')).toThrow('Tam ("#2") or Tam ("#3")')
  expect(() => idOf('Zed')).toThrow('no character called "Zed"')
})

test('a letter with a stroke may be typed without it, and a surname will do', () => {
  const pair = ['Søren Ash', 'Łucja'].map((name, n) => ({ id: n + 1, name }))
  const found = ['soren', 'lucja', 'ash'].map((typed) => named(pair, typed, 'character').id)
  expect(found).toEqual([1, 2, 1])
})
