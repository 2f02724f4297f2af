import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { countingHouse } from './counting-house.ts'

function house() {
  const table = countingHouse()
  const { run } = table
  return {
    ...table,
    aldric: table.purse('Aldric', '500 gp'),
    worth: (id) => run('treasury.holding', { id }).coinValue.value,
    retype(id, change) {
      run('treasury.correct', { id, terms: change(run('treasury.dealing', { id })) })
    },
  }
}

test('a sum is split in the coins that it names, whatever coins the fund holds', () => {
  const { run, purse, deal, coins } = countingHouse()
  run('treasury.pay', { to: FUND, sum: '50 pp, 2 gp, 1 sp' })
  const shares = [1, 1, 1, 1, '1/2'].map((share, n) => ({ to: purse(`PC ${n}`), share }))
  deal('split', { from: FUND, sum: '90 gp', shares })
  expect(shares.map(({ to }) => coins(to))).toEqual([20, 20, 20, 20, 10].map((gp) => ({ gp })))
  expect(coins(FUND)).toEqual({ pp: 41, gp: 2, sp: 1 })
})

test('a purchase at its value follows a corrected count, and one at another price does not', () => {
  const { deal, aldric, retype, worth } = house()
  const two = (terms) => ({ ...terms, what: '2 potions 50 gp each' })
  retype(deal('purchase', { to: aldric, what: '3 potions 50 gp each' }), two)
  expect(worth(aldric)).toBe(500 - 100)
  retype(deal('purchase', { to: aldric, what: '3 potions 50 gp each', sum: '120' }), two)
  expect(worth(aldric)).toBe(400 - 120)
})

test('a sale at its value follows a corrected count', () => {
  const { deal, aldric, retype, worth } = house()
  deal('purchase', { to: aldric, what: '3 potions 50 gp each' })
  retype(deal('sale', { from: aldric, itemId: 1, quantity: 3 }), (terms) => ({
    ...terms,
    quantity: 2,
  }))
  expect(worth(aldric)).toBe(500 - 150 + 100)
})

test('a value that no coins make up is rounded down to one, and that is said', () => {
  const { run, deal, aldric, worth } = house()
  deal('purchase', { to: aldric, what: '3 torches', sum: '1 gp' })
  deal('sale', { from: aldric, itemId: 1 })
  expect(worth(aldric)).toBe(499.33)
  expect(run('history.next').undo.label).toContain('for 3 sp, 3 cp (rounded down to a coin)')
})

test('what is worth less than the smallest coin sells for nothing', () => {
  const { deal, aldric, worth, items } = house()
  deal('purchase', { to: aldric, what: '3 candles', sum: '1 cp' })
  deal('sale', { from: aldric, itemId: 1 })
  expect([worth(aldric), items(aldric)[0].quantity]).toEqual([499.99, 2])
})
