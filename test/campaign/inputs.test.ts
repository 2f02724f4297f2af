import { expect, test } from 'vitest'
import { share } from '../../src/campaign/inputs.ts'
import { FUND } from '../../src/campaign/records/accounts.ts'
import { newTable } from '../support/table.ts'

test.each([
  ['½', '1/2'],
  ['1½', '3/2'],
  ['1 ½', '3/2'],
  ['2 1/3', '7/3'],
  ['.5', '0.5'],
  [' 3/4 ', '3/4'],
  [2, '2'],
])('a share written "%s" is %s', (typed, exact) => {
  expect(share.parse(typed)).toBe(exact)
})

test.each(['', '1 1/0', '-1', 'half', '1001'])('"%s" is no share', (typed) => {
  expect(share.safeParse(typed).success).toBe(false)
})

test('the fund is split by shares written as an award shows them', () => {
  const { run, join, member, purseOf } = newTable()
  const [aldric, wick] = [join('Aldric'), join('Wick')]
  run('treasury.pay', { to: FUND, sum: '100 gp' })
  const shares = [
    { to: member(aldric).accountId, share: '1½' },
    { to: member(wick).accountId, share: '½' },
  ]
  run('treasury.deal', { kind: 'split', from: FUND, shares })
  expect([aldric, wick].map(purseOf)).toEqual([{ gp: 75 }, { gp: 25 }])
})

test('starting coin comes back to its form as a sum that reads the same', () => {
  const { run, join, purseOf } = newTable()
  const id = join('Aldric', { coins: '9/8 pp' })
  const before = purseOf(id)
  run('party.correctOpening', { id, ...run('party.opening', { id }) })
  expect(purseOf(id)).toEqual(before)
})
