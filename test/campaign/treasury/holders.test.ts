import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { datedTable } from '../../support/dated-table.ts'
import { contentsOf } from '../../support/table.ts'

function withMule(kind = 'stash') {
  const table = datedTable()
  const { run } = table
  const mule = run('treasury.addHolder', { kind, name: 'Mule' }).id
  return {
    ...table,
    mule,
    merge: (into) => run('treasury.mergeHolder', { id: mule, into }),
    names: () => run('treasury.holders').map(({ name }) => name),
  }
}

test('a merged stash hands over its coin, items and debts, and leaves the list', () => {
  const { run, campaign, mule, purse, merge, coinOf, names } = withMule()
  run('treasury.pay', { to: mule, sum: '100' })
  run('treasury.deal', { kind: 'purchase', to: mule, what: '2 lanterns 10 gp each' })
  run('treasury.deal', { kind: 'loan', from: mule, sum: '30' })
  const before = contentsOf(campaign)
  merge(purse)
  expect(coinOf(purse)).toBe(3000 + 100 - 20 - 30)
  expect(run('treasury.holding', { id: purse }).items).toMatchObject([{ quantity: 2 }])
  expect(run('treasury.overview').loans).toMatchObject([{ lender: { name: 'Aldric' } }])
  expect(names()).toEqual(['Party fund', 'Aldric'])
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test('a merger leaves an earlier split of all the coin as it was', () => {
  const { run, mule, purse, merge, coinOf } = withMule()
  run('treasury.pay', { to: FUND, sum: '500' })
  run('treasury.pay', { to: mule, sum: '100' })
  run('treasury.deal', { kind: 'split', from: mule, shares: [{ to: purse, share: 1 }] })
  merge(FUND)
  expect([coinOf(purse), coinOf(FUND)]).toEqual([3100, 500])
})

test('regular payments, finds not yet home and later corrections all follow a merger', () => {
  const { run, play, aldric, mule, purse, merge, coinOf, advance, names } = withMule()
  const { id } = run('treasury.pay', { to: mule, sum: '100' })
  run('upkeep.set', { name: 'Hire', to: mule, sum: '2 gp', every: 1 })
  const sessionId = play({ attendees: [aldric], loot: ['40 gp'], settle: false })
  run('loot.edit', { id: 1, holderId: mule })
  merge(purse)
  run('awards.settle', { sessionId })
  advance('+3')
  run('treasury.correct', { id, terms: { kind: 'payment', to: mule, sum: '150' } })
  expect(coinOf(purse)).toBe(3000 + 150 + 40 + 3 * 2)
  expect(names()).not.toContain('Mule')
})

test('a merged stash is listed again if a correction leaves something in it', () => {
  const { run, mule, merge, names } = withMule()
  run('treasury.pay', { to: mule, sum: '100' })
  merge(FUND)
  run('treasury.remove', { id: run('treasury.ledger').entries[0].eventId })
  expect(names()).toContain('Mule')
})

test('a merger is refused into itself, of a purse, and over a payment between the two', () => {
  const { run, mule, purse, merge } = withMule()
  expect(() => merge(mule)).toThrow('Choose another holder')
  expect(() => run('treasury.mergeHolder', { id: purse, into: FUND })).toThrow('not a bank')
  run('upkeep.set', { name: 'Savings', from: purse, to: mule, sum: '1 gp', every: 7 })
  expect(() => merge(purse)).toThrow('Savings')
})

test('an empty bank is not removed from under a regular payment, or a find', () => {
  const { run, play, aldric, mule } = withMule('bank')
  const remove = () => run('treasury.removeHolder', { id: mule })
  const { id } = run('upkeep.set', { name: 'Rents', to: mule, sum: '5 gp', every: 7 })
  expect(remove).toThrow(/regular payment of Rents.*Merge it/)
  run('upkeep.stop', { id })
  play({ attendees: [aldric], loot: ['40 gp'], settle: false })
  run('loot.edit', { id: 1, holderId: mule })
  expect(remove).toThrow('treasure on its way')
})

test('a stash that is made a bank takes its fee on past withdrawals, and the reverse', () => {
  const { run, mule, purse, coinOf } = withMule()
  run('treasury.pay', { from: purse, to: mule, sum: '100' })
  run('treasury.pay', { from: mule, to: purse, sum: '100' })
  run('treasury.setHolderKind', { id: mule, kind: 'bank' })
  expect(coinOf(purse)).toBe(2990)
  run('treasury.setHolderKind', { id: mule, kind: 'stash' })
  expect(coinOf(purse)).toBe(3000)
  expect(run('campaign.check')).toEqual([])
})

test('a bank that is merged takes its fee, and says so', () => {
  const { run, mule, merge, coinOf } = withMule('bank')
  run('treasury.pay', { to: mule, sum: '100' })
  merge(FUND)
  expect(coinOf(FUND)).toBe(90)
  expect(run('history.next').undo.label).toContain('took a fee of 10 gp')
})

test('a character is not removed from under a regular payment, or a find', () => {
  const { run, play, aldric, purse } = datedTable()
  const remove = () => run('party.remove', { id: aldric })
  const rent = run('upkeep.set', { name: 'Rent', from: purse, sum: '1', every: 7 })
  expect(remove).toThrow('Aldric has a part in the regular payment of Rent.')
  run('upkeep.stop', rent)
  const sessionId = play({ loot: ['ring 5 gp'], settle: false })
  const [{ id }] = run('sessions.get', { id: sessionId }).loot
  run('loot.edit', { id, holderId: purse })
  expect(remove).toThrow('Aldric has treasure on its way.')
  run('loot.remove', { id })
  remove()
  expect(run('party.list')).toEqual([])
})
