import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MOONS } from '../../../src/rules/calendar/presets.ts'
import { Refusal } from '../../../src/rules/refusal.ts'
import { datedTable } from '../../support/dated-table.ts'

function household() {
  const table = datedTable()
  const { run, join, member } = table
  return {
    ...table,
    holder: (name, coins) => member(join(name, { coins })).accountId,
    daily: (terms) => run('upkeep.set', { name: 'Keep', every: 1, ...terms }),
    runsOut: (to) => run('calendar.preview', { to }).dues.find((due) => due.shortfall),
  }
}

test('40 gp a day from 400 gp runs out on the eleventh day, however far the date moves', () => {
  const { holder, daily, runsOut } = household()
  daily({ from: holder('Brenna', '400'), sum: '40' })
  expect(runsOut('+10')).toBeUndefined()
  expect(runsOut('+60')).toMatchObject({
    date: { short: '12 Seedmoon' },
    shortfall: 'Brenna is 40 gp short of the 40 gp needed.',
  })
})

test.each([
  { every: 30, sum: '5000' },
  { every: 1, sum: '500', next: '+30' },
])('a later income of %o does not pay for the days before it', (income) => {
  const { holder, daily, runsOut } = household()
  const brenna = holder('Brenna', '400')
  daily({ from: brenna, sum: '40' })
  daily({ to: brenna, ...income })
  expect(runsOut('+60').date.short).toBe('12 Seedmoon')
})

test('a day’s income is there for that day’s outlay, whichever was entered first', () => {
  const { holder, daily, purse, advance, coinOf } = household()
  const [brenna, wick] = [holder('Brenna', '3'), holder('Wick', '')]
  daily({ name: 'A wage', from: brenna, to: wick, sum: '10' })
  daily({ name: 'Her wage', from: purse, to: brenna, sum: '20' })
  advance('+5')
  expect([coinOf(brenna), coinOf(wick)]).toEqual([3 + 100 - 50, 50])
})

test('the same coin can go round every day', () => {
  const { holder, daily, advance, coinOf } = household()
  const [brenna, wick] = [holder('Brenna', '10'), holder('Wick', '')]
  daily({ from: wick, to: brenna, sum: '10' })
  daily({ from: brenna, to: wick, sum: '10' })
  advance('+5')
  expect([coinOf(brenna), coinOf(wick)]).toEqual([10, 0])
})

test('one advance ends as a day at a time would, in any order of entry', async () => {
  const order = fc.record({
    parties: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2, maxLength: 2 }),
    sum: fc.integer({ min: 1, max: 12 }).map(String),
    every: fc.constantFrom(1, 1, 1, 4),
    next: fc.constantFrom('+1', '+1', '+5'),
  })
  function arranged(orders) {
    const table = household()
    const ids = [table.holder('Ann', '60'), table.holder('Bo', '25'), table.holder('Cy', '3')]
    for (const { parties, ...terms } of orders) {
      table.daily({ ...terms, from: ids[parties[0]], to: ids[parties[1]] })
    }
    return { ...table, coin: () => ids.map(table.coinOf) }
  }
  const property = fc.property(fc.array(order, { minLength: 2, maxLength: 5 }), (orders) => {
    const [slow, fast] = [arranged(orders), arranged(orders.toReversed())]
    let days = 0
    try {
      for (; days < 12; days++) slow.advance('+1')
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
    expect(fast.runsOut('+12')?.date.short).toBe(days < 12 ? `${days + 2} Seedmoon` : undefined)
    fast.advance(`+${days}`)
    expect(fast.coin()).toEqual(slow.coin())
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 20) })
})

test.each([5, -5])('a month that changes by %i days leaves each day paid for once', (more) => {
  const { run, holder, daily, advance, coinOf } = household()
  const [wick, tam] = [holder('Wick', ''), holder('Tam', '')]
  advance(more > 0 ? '30 Seedmoon' : '25 Seedmoon')
  daily({ to: wick, sum: '1' })
  daily({ to: tam, sum: '7', every: 7 })
  const months = MOONS.months.map((month) =>
    month.name === 'Seedmoon' ? { ...month, days: month.days + more } : month,
  )
  run('calendar.save', { calendar: { ...MOONS, months } })
  advance('+6')
  expect([coinOf(wick), coinOf(tam)]).toEqual([6, 0])
  advance('+4')
  expect([coinOf(wick), coinOf(tam)]).toEqual([10, 7])
})

test('a daily wage out of a bank pays the fee of each day, and runs out by it', () => {
  const { run, daily, advance, coinOf, runsOut } = household()
  const bank = run('treasury.addHolder', { kind: 'bank', name: 'The Lombards' }).id
  run('treasury.pay', { to: bank, sum: '8000' })
  const { id } = daily({ from: bank, sum: '400' })
  // 440 gp a day lasts 18 days.
  expect(runsOut('+60').date.short).toBe('20 Seedmoon')
  daily({ id, from: bank, sum: '10' })
  advance('+60')
  expect(coinOf(bank)).toBe(8000 - 60 * 10 - 29 * 1)
})
