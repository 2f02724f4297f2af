import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { newTable } from '../../support/table.ts'
import { countingHouse } from './counting-house.ts'

function twoSessions() {
  const house = countingHouse()
  const { join, member, play, deal } = house
  const attendees = [join('Éowulf', { coins: '10 gp' }), join('Brenna')]
  const [eowulf, brenna] = attendees.map((id) => member(id).accountId)
  const first = play({ attendees, loot: ['1,001 gp', 'chalice 900 gp'] })
  deal('payment', { from: eowulf, sum: '5 sp', memo: 'Ale at the Drowned Rat' })
  deal('payment', { from: eowulf, to: brenna, sum: '100' })
  play({ attendees, loot: ['60 gp'] })
  deal('purchase', { to: eowulf, what: 'rope 2 gp' })
  return { ...house, eowulf, first }
}

const figures = ({ entries }) => entries.map(({ change, balance }) => [change.value, balance.value])

test("a holder's ledger runs down to what they began with", () => {
  const { run, eowulf } = twoSessions()
  expect(figures(run('treasury.ledger', { holderId: eowulf }))).toEqual([
    [-2, 437.5],
    [30, 439.5],
    [-100, 409.5],
    [-0.5, 509.5],
    [0, 510],
    [500, 510],
    [10, 10],
  ])
})

test('a balance counts the lines that a filter hides', () => {
  const { run } = twoSessions()
  expect(figures(run('treasury.ledger', { kinds: ['spending', 'gift'], text: 'ale' }))).toEqual([
    [-0.5, 1010.5],
  ])
})

test('pages follow on from one another', () => {
  const { run } = twoSessions()
  const first = run('treasury.ledger', { limit: 4 })
  const rest = run('treasury.ledger', { before: first.older })
  expect([...first.entries, ...rest.entries]).toEqual(run('treasury.ledger').entries)
  expect(rest.older).toBeNull()
})

test('a session takes in what followed it, up to the next', () => {
  const { lines, first } = twoSessions()
  expect(lines({ sessionId: first, kinds: ['find', 'spending'] })).toEqual([
    'Éowulf spent 5 sp',
    'chalice came home',
    '1,001 gp came home',
  ])
})

test('the search is blind to case and accents, and takes signs as they are typed', () => {
  const { lines } = twoSessions()
  expect(lines({ text: 'eowulf DROWNED' })).toEqual(['Éowulf spent 5 sp'])
  expect(lines({ text: '1,001' })).toHaveLength(1)
  expect(lines({ text: 'Chalice', holderId: FUND })).toHaveLength(1)
  for (const text of ['*', '?', '[', '%']) expect(lines({ text })).toEqual([])
})

test('a share opens onto the loot that was split', () => {
  const { run, eowulf, first } = twoSessions()
  const { entries } = run('treasury.ledger', { holderId: eowulf, sessionId: first })
  expect(
    run('treasury.share', { eventId: entries.at(-1).eventId, holderId: eowulf }),
  ).toMatchObject({
    finds: [{ text: '1,001 gp', session: { id: first } }],
    working: ['1,001 gp ÷ 2 shares = 500 gp, in whole coins'],
  })
})

test('the strands of a purse add up to what is in it', () => {
  const { run, eowulf } = twoSessions()
  const strands = run('treasury.strands', { id: eowulf })
  expect(strands.reduce((total, { amount }) => total + amount.value, 0)).toBe(437.5)
  expect(strands).toContainEqual({ kind: 'purchase', amount: { value: -2, text: '−2 gp' } })
})

test('the search takes a plain letter for one with a stroke, as the palette does', () => {
  const { run, join } = newTable()
  join('Bjørn', { coins: '5 gp' })
  expect(run('treasury.ledger', { text: 'bjorn' }).entries).toHaveLength(1)
})
