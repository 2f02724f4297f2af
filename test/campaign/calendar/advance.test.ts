import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { datedTable } from '../../support/dated-table.ts'
import { contentsOf } from '../../support/table.ts'

/** Aldric pays Wick 5 sp a day. */
function withWages() {
  const table = datedTable()
  const wick = table.join('Wick', { role: 'retainer', employerId: table.aldric })
  const wages = table.member(wick).accountId
  const terms = { name: 'Wages', from: table.purse, to: wages, sum: '5 sp', every: 1 }
  return { ...table, wick, wages, wageId: table.run('upkeep.set', terms).id }
}

test('the preview changes nothing, and the advance posts the same in order as one undo step', () => {
  const { run, campaign, purse, wages, coinOf, advance, begin, earnTough } = withWages()
  earnTough()
  begin({ kind: 'training', optionId: 'tough' })
  run('upkeep.set', { name: 'Rent', from: purse, sum: '10 gp', every: 4 })
  const before = contentsOf(campaign)
  const preview = run('calendar.preview', { to: '+9' })
  expect(contentsOf(campaign)).toEqual(before)
  expect(preview.dues.map(({ date, text }) => `${date.short}: ${text}`)).toEqual([
    '5 Seedmoon: Wages, 4 days at 5 sp: 20 sp from Aldric to Wick',
    '5 Seedmoon: Rent: 10 gp from Aldric',
    '8 Seedmoon: Aldric finished Training: Tough',
    '9 Seedmoon: Wages, 4 days at 5 sp: 20 sp from Aldric to Wick',
    '9 Seedmoon: Rent: 10 gp from Aldric',
    '10 Seedmoon: Wages: 5 sp from Aldric to Wick',
  ])
  expect(advance('+9')).toEqual(preview)
  expect([coinOf(purse), coinOf(wages)]).toEqual([3000 - 500 - 20 - 4.5, 4.5])
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test('what a purse cannot cover is named, and nothing is posted', () => {
  const { run, campaign, advance, today, wages, coinOf } = withWages()
  const { id } = run('upkeep.set', { name: 'Mooring', from: FUND, sum: '12 gp', every: 7 })
  const before = contentsOf(campaign)
  const shortfall = 'Party fund is 12 gp short of the 12 gp needed.'
  expect(run('calendar.preview', { to: '+8' }).dues.flatMap((due) => due.shortfall ?? [])).toEqual([
    shortfall,
  ])
  expect(() => advance('+8')).toThrow(`On 8 Seedmoon, ${shortfall}`)
  expect(contentsOf(campaign)).toEqual(before)

  advance('+8', [id])
  expect([today(), coinOf(wages), coinOf(FUND)]).toEqual(['9 Seedmoon 412', 4, 0])
  expect(run('upkeep.list')[1].next.short).toBe('15 Seedmoon')
})

test('wages earned by a day are there to meet that day’s rent', () => {
  const { run, advance, wages, coinOf } = withWages()
  run('upkeep.set', { name: 'Bed', from: wages, sum: '2 gp', every: 4 })
  advance('+10')
  expect(coinOf(wages)).toBe(5 - 4)
})

test('one long advance pays the same as many short ones', () => {
  const [long, short] = [withWages(), withWages()]
  for (const { run, purse } of [long, short]) {
    run('upkeep.set', { name: 'Rent', from: purse, sum: '10 gp', every: 'month' })
  }
  long.advance('+365')
  for (let n = 0; n < 73; n++) short.advance('+5')
  // 412 is a leap year of 366 days, so the twelfth rent is still a day off.
  for (const { coinOf, purse } of [long, short]) expect(coinOf(purse)).toBe(3000 - 182.5 - 110)
})

test('turning the date back posts nothing, and no day is paid for twice', () => {
  const { advance, wages, coinOf } = withWages()
  advance('+10')
  expect(advance('-4').dues).toEqual([])
  advance('+6')
  expect(coinOf(wages)).toBe(6)
})

test('the dead draw no wages, and are owed none if they are raised', () => {
  const { run, advance, wick, wages, coinOf } = withWages()
  run('party.setStatus', { id: wick, status: 'dead' })
  expect(run('upkeep.list')[0].lapsed).toBe('Wick is dead')
  advance('+10')
  run('party.setStatus', { id: wick, status: 'active' })
  advance('+2')
  expect(coinOf(wages)).toBe(1)
})

test('a new rate holds from the next payment, and a stopped one leaves the ledger as it is', () => {
  const { run, advance, purse, wages, wageId: id, coinOf } = withWages()
  advance('+2')
  run('upkeep.set', { id, name: 'Wages', from: purse, to: wages, sum: '1 gp', every: 1 })
  advance('+3')
  run('upkeep.stop', { id })
  advance('+3')
  expect(coinOf(wages)).toBe(1 + 3)
})

test('a mistyped year is refused rather than posting thousands of payments', () => {
  const { run, advance, purse } = datedTable()
  run('upkeep.set', { name: 'Tithe', to: purse, sum: '1 gp', every: 7 })
  expect(() => advance('1 Seedmoon 4120')).toThrow('Check the year')
})
