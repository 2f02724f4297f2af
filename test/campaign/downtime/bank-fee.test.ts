import { expect, test } from 'vitest'
import { checkFigures } from '../../../src/campaign/file/check.ts'
import { MOONS } from '../../../src/rules/calendar/presets.ts'
import { printingTable } from '../../reports/abbey.ts'
import { datedTable } from '../../support/dated-table.ts'

function banking(options?) {
  const table = datedTable(undefined, options)
  const { run, purse, coinOf } = table
  const bank = run('treasury.addHolder', { kind: 'bank', name: 'The Lombards' }).id
  return {
    ...table,
    bank,
    deposit: (sum) => run('treasury.pay', { from: purse, to: bank, sum }).id,
    withdraw: (sum) => run('treasury.pay', { from: bank, to: purse, sum }).id,
    feesPaid: () => 3000 - coinOf(purse) - coinOf(bank),
  }
}

test.each([
  [0, 10],
  [29, 10],
  [30, 0],
])('100 gp withdrawn after %i days pays %i gp', (days, fee) => {
  const { deposit, withdraw, advance, coinOf, bank, feesPaid } = banking()
  deposit('100')
  advance(`+${days}`)
  withdraw('100')
  expect([feesPaid(), coinOf(bank)]).toEqual([fee, 0])
})

test('the oldest deposit leaves first', () => {
  const { run, deposit, withdraw, advance, feesPaid } = banking()
  deposit('300')
  advance('+40')
  deposit('200')
  withdraw('250')
  expect(feesPaid()).toBe(0)
  withdraw('150')
  expect(feesPaid()).toBe(10)
  expect(run('history.next').undo.label).toBe(
    'Aldric withdrew 150 gp from The Lombards, and the bank took a fee of 10 gp',
  )
})

test('the fee is paid with change out of what was withdrawn, by someone with no other coin', () => {
  const { run, join, member, bank, deposit, coinOf } = banking()
  const to = member(join('Brenna')).accountId
  deposit('100')
  run('treasury.pay', { from: bank, to, sum: '5 gp 5 cp' })
  // 10% is 5 sp and half a copper, and no coin holds the half.
  expect(coinOf(to)).toBe(4.55)
})

test('coin spent straight from the bank pays the fee on top, and must cover it', () => {
  const { run, bank, deposit, coinOf } = banking()
  deposit('100')
  expect(() => run('treasury.pay', { from: bank, sum: '95' })).toThrow('4.50 gp short')
  run('treasury.pay', { from: bank, sum: '50' })
  expect(coinOf(bank)).toBe(45)
})

test('changing coins at the bank is neither a withdrawal nor a deposit', () => {
  const { run, bank, deposit, withdraw, advance, feesPaid } = banking()
  deposit('100')
  advance('+30')
  run('treasury.deal', { kind: 'exchange', from: bank, sum: '100 gp', into: 'pp' })
  withdraw('95')
  expect(feesPaid()).toBe(0)
})

test('with no calendar there is no fee, then or once one is set up', () => {
  const { run, deposit, withdraw, feesPaid } = banking({ calendar: false })
  deposit('200')
  withdraw('100')
  run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  withdraw('100')
  expect(feesPaid()).toBe(0)
})

test('the fee follows a corrected deposit, and a month made shorter', () => {
  const { run, campaign, purse, bank, deposit, withdraw, advance, feesPaid } = banking()
  const id = deposit('300')
  advance('+30')
  deposit('300')
  advance('29 Rainmoon')
  withdraw('300')
  expect(feesPaid()).toBe(0)
  run('treasury.correct', { id, terms: { kind: 'payment', from: purse, to: bank, sum: '100' } })
  expect(feesPaid()).toBe(20)
  const months = structuredClone(MOONS.months)
  months[2].days = 1
  run('calendar.save', { calendar: { ...MOONS, months } })
  // Only 29 days now lie between 1 Seedmoon and 29 Rainmoon.
  expect(feesPaid()).toBe(30)
  expect(checkFigures(campaign)).toEqual([])
})

test('a fee follows a change to the date of the deposit, or of the withdrawal', () => {
  const { run, campaign, deposit, withdraw, advance, feesPaid } = banking()
  const redate = (id, date) =>
    run('treasury.correct', { id, terms: { ...run('treasury.dealing', { id }), date } })
  advance('+40')
  const [paidIn, takenOut] = [deposit('100'), withdraw('100')]
  expect(feesPaid()).toBe(10)
  redate(paidIn, '-30')
  expect(feesPaid()).toBe(0)
  redate(takenOut, '-1')
  expect(feesPaid()).toBe(10)
  expect(checkFigures(campaign)).toEqual([])
  expect(() => redate(takenOut, '+1')).toThrow('has not come yet')
})

test('a dealing can be dated back as it is recorded, and is opened with its date', () => {
  const { run, purse, advance } = banking()
  advance('+9')
  const { id } = run('treasury.pay', { from: purse, sum: '5', date: '3 Seedmoon' })
  expect(run('treasury.dealing', { id }).date).toMatch(/^3 Seedmoon 412/)
})

test('those who split a bank bear its fee by their shares', () => {
  const { run, join, member, bank, deposit, advance, coinOf } = banking()
  deposit('200')
  advance('+30')
  deposit('500')
  const shares = [1, 1, 1, 1, '1/2'].map((share, n) => ({
    to: member(join(`PC ${n}`)).accountId,
    share,
  }))
  run('treasury.deal', { kind: 'split', from: bank, shares })
  // 4 × 155 + 77 = 697 gp leaves, and 497 gp of it is new: 10% of 155 × 497/697 is 11.05 gp.
  expect(shares.map(({ to }) => coinOf(to))).toEqual([143.95, 143.95, 143.95, 143.95, 71.51])
})

test('a fee is named where it cannot be paid, and where it falls due', () => {
  const { run, bank, deposit } = banking()
  deposit('500')
  expect(() => run('treasury.pay', { from: bank, sum: '500' })).toThrow(
    'is 50 gp short of the 50 gp needed for the bank’s fee, 10% of 500 gp',
  )
  run('upkeep.set', { name: 'Rent', from: bank, sum: '20 gp', every: 7 })
  expect(run('calendar.preview', { to: '+7' }).dues[0].text).toContain('took a fee of 2 gp')
})

test('a line of the ledger bears its date in the world, on a statement too', async () => {
  const table = banking()
  const { run, deposit, advance } = table
  advance('+9')
  deposit('100')
  const dates = run('treasury.ledger').entries.map(({ date }) => date?.text)
  expect(dates).toEqual(['10 Seedmoon 412', undefined])
  expect((await printingTable(table).printDocument('statement')).text).toContain('10 Seedmoon 412')
})

test('a job that a bank pays for names the fee, before it is begun and after', () => {
  const { run, aldric: characterId, bank: payerId, deposit } = banking()
  deposit('500')
  const job = { kind: 'own', name: 'Digging', days: 3, sum: '200' }
  expect(run('downtime.preview', { characterId, job }).fee).toBeNull()
  expect(run('downtime.preview', { characterId, job, payerId }).fee).toBe('20 gp')
  run('downtime.begin', { characterId, job, payerId })
  expect(run('history.next').undo.label).toContain('the bank took a fee of 20 gp')
})
