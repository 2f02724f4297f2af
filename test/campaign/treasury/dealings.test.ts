import { describe, expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { houseRuled, oswr } from '../../support/rulesets.ts'
import { contentsOf } from '../../support/table.ts'
import { countingHouse } from './counting-house.ts'

describe('coin', () => {
  test('58 cp consolidates to 5 sp 8 cp', () => {
    const { purse, deal, coins, lines } = countingHouse()
    const from = purse('Aldric', '58 cp')
    deal('consolidation', { from })
    expect(coins(from)).toEqual({ sp: 5, cp: 8 })
    expect(lines()[0]).toBe('Aldric changed 50 cp for 5 sp')
    expect(() => deal('consolidation', { from })).toThrow('Aldric has no small coin to change up.')
  })

  test('at 100 to 1, spending 7 cp of 2 gp leaves 1 gp 99 sp 93 cp', () => {
    const rules = houseRuled(oswr, ({ money }) => {
      money.coins[2].worth = '1/100'
      money.coins[3].worth = '1/10000'
    })
    const { purse, deal, coins } = countingHouse(rules)
    const from = purse('Aldric', '2 gp')
    deal('payment', { from, sum: '7 cp' })
    expect(coins(from)).toEqual({ gp: 1, sp: 99, cp: 93 })
  })

  test('an overdraft is refused with the shortfall, and takes nothing', () => {
    const { purse, run, coins } = countingHouse()
    const from = purse('Aldric', '40 gp')
    expect(() => run('treasury.pay', { from, sum: '55' })).toThrow(
      'Aldric is 15 gp short of the 55 gp needed.',
    )
    expect(coins(from)).toEqual({ gp: 40 })
  })

  test('coin from outside arrives as the coins that were named', () => {
    const { deal, coins } = countingHouse()
    deal('payment', { to: FUND, sum: '3 pp 500 sp' })
    expect(coins(FUND)).toEqual({ pp: 3, sp: 500 })
  })

  test('only coins that are held can be exchanged', () => {
    const { purse, deal, coins } = countingHouse()
    const from = purse('Aldric', '90 gp 205 sp')
    expect(() => deal('exchange', { from, sum: '300 sp', into: 'gp' })).toThrow('95 sp short')
    deal('exchange', { from, sum: '205 sp', into: 'pp' })
    expect(coins(from)).toEqual({ pp: 2, gp: 90, sp: 5 })
  })

  test('a bank takes deposits, and stays on the record once it has', () => {
    const { purse, deal, run, lines } = countingHouse()
    const aldric = purse('Aldric', '40 gp')
    const { id } = run('treasury.addHolder', { kind: 'bank', name: 'The Mint' })
    deal('payment', { from: aldric, to: id, sum: '30' })
    deal('payment', { from: id, to: aldric, sum: '10' })
    expect(lines({ holderId: id })).toEqual([
      'Aldric withdrew 10 gp from The Mint',
      'Aldric deposited 30 gp with The Mint',
    ])
    expect(() => run('treasury.removeHolder', { id })).toThrow('cannot be removed')
    expect(() => run('treasury.addHolder', { kind: 'stash', name: 'the mint' })).toThrow('already')
  })
})

describe('splitting the fund', () => {
  function fourWays(terms) {
    const { purse, deal, coins } = countingHouse()
    const shares = ['A', 'B', 'C', 'D'].map((name) => ({ to: purse(name), share: 1 }))
    deal('payment', { to: FUND, sum: '103 gp' })
    deal('split', { from: FUND, shares, ...terms })
    return [coins(shares[3].to), coins(FUND)]
  }

  test('odd coins stay in the fund', () => {
    expect(fourWays({})).toEqual([{ gp: 25 }, { gp: 3 }])
  })

  test('making change splits the odd coins too', () => {
    expect(fourWays({ makeChange: true })).toEqual([{ gp: 25, sp: 7, cp: 5 }, {}])
  })

  test('part of the fund can be split', () => {
    expect(fourWays({ sum: '42' })).toEqual([{ gp: 10 }, { gp: 63 }])
  })

  test('a split is made again when what came before it is corrected', () => {
    const { purse, deal, run, coins } = countingHouse()
    const [aldric, wick] = [purse('Aldric'), purse('Wick')]
    const id = deal('payment', { to: FUND, sum: '30' })
    const shares = [
      { to: aldric, share: 1 },
      { to: wick, share: '1/2' },
    ]
    deal('split', { from: FUND, shares })
    run('treasury.correct', { id, terms: { kind: 'payment', to: FUND, sum: '300' } })
    expect([coins(aldric), coins(wick)]).toEqual([{ gp: 200 }, { gp: 100 }])
  })

  test('the share of someone since removed stays in the fund', () => {
    const { purse, join, member, deal, run, coins } = countingHouse()
    const [aldric, wick] = [purse('Aldric'), join('Wick')]
    const id = deal('payment', { to: FUND, sum: '2' })
    const shares = [
      { to: aldric, share: 1 },
      { to: member(wick).accountId, share: '1/2' },
    ]
    deal('split', { from: FUND, shares })
    run('party.remove', { id: wick })
    run('treasury.correct', { id, terms: { kind: 'payment', to: FUND, sum: '300' } })
    expect([coins(aldric), coins(FUND)]).toEqual([{ gp: 200 }, { gp: 100 }])
  })
})

describe('goods', () => {
  test('a purchase is at the stated value unless another price is given', () => {
    const { purse, deal, coins, items, lines } = countingHouse()
    const to = purse('Aldric', '200 gp')
    deal('purchase', { to, what: '3 potions 50 gp each', sum: '120' })
    deal('purchase', { to, what: 'rope 1 gp' })
    expect(coins(to)).toEqual({ gp: 79 })
    expect(items(to).map((item) => item.value.value)).toEqual([150, 1])
    expect(lines()[1]).toBe('Aldric bought 3 × potions for 120 gp')
  })

  test('a sale above the appraisal brings coin and no XP', () => {
    const { join, play, deal, items, coins, xpOf } = countingHouse()
    const aldric = join('Aldric')
    play({ attendees: [aldric], loot: ['3 moonstones 50 gp each'] })
    const itemId = items(FUND)[0].id
    deal('sale', { from: FUND, itemId, quantity: 2, sum: '130' })
    expect([coins(FUND), items(FUND)[0].quantity, xpOf(aldric)]).toEqual([{ gp: 130 }, 1, [150]])
    expect(() => deal('sale', { from: FUND, itemId, quantity: 2 })).toThrow('holds only 1')
  })

  test('an item valued later earns its XP in the session that brought it home', () => {
    const { join, play, run, items, xpOf } = countingHouse()
    const aldric = join('Aldric')
    play({ attendees: [aldric], loot: ['odd idol'] })
    run('treasury.editItem', { id: items(FUND)[0].id, name: 'Jade idol', value: '400' })
    expect(xpOf(aldric)).toEqual([400])
    expect(run('treasury.items').lots).toMatchObject([{ name: 'Jade idol', source: { number: 1 } }])
  })

  test('passing on takes all that was held then, even what is remembered later', () => {
    const { purse, deal, run, coins, items } = countingHouse()
    const tam = purse('Tam', '12 gp')
    const id = deal('purchase', { to: tam, what: 'lantern 2 gp' })
    deal('bequest', { from: tam, to: FUND })
    run('treasury.correct', {
      id,
      terms: { kind: 'purchase', to: tam, what: '2 lanterns 2 gp each' },
    })
    expect([coins(tam), items(tam), coins(FUND)]).toEqual([{}, [], { gp: 8 }])
    expect(items(FUND)).toMatchObject([{ name: 'lanterns', quantity: 2 }])
  })
})

describe('loans', () => {
  function lending() {
    const house = countingHouse()
    const [from, to] = [house.purse('Aldric', '100 gp'), house.purse('Brenna', '50 gp')]
    const loanId = house.deal('loan', { from, to, sum: '40' })
    const owed = () => house.run('treasury.overview').loans.map((loan) => loan.owed.value)
    return { ...house, from, loanId, owed }
  }

  test('what is owed falls as it is repaid, and cannot be overpaid', () => {
    const { deal, loanId, owed, coins, from } = lending()
    deal('repayment', { loanId, sum: '15' })
    expect(owed()).toEqual([25])
    expect(() => deal('repayment', { loanId, sum: '30' })).toThrow('5 gp more than is owed')
    deal('repayment', { loanId })
    expect([owed(), coins(from)]).toEqual([[], { gp: 100 }])
  })

  test('writing a debt off moves no coin', () => {
    const { deal, loanId, owed, coins, from } = lending()
    deal('write-off', { loanId })
    expect([owed(), coins(from)]).toEqual([[], { gp: 60 }])
  })

  test('deleting a loan flags its repayment', () => {
    const { deal, loanId, run, flags } = lending()
    deal('repayment', { loanId, sum: '15' })
    run('treasury.remove', { id: loanId })
    expect(flags()).toEqual(['Brenna repays 15 gp more than is owed.'])
  })
})

describe('corrections', () => {
  test('a correction that overdraws a later dealing is previewed, then flagged', () => {
    const { purse, deal, run, flags, campaign } = countingHouse()
    const aldric = purse('Aldric')
    const id = deal('payment', { to: aldric, sum: '100' })
    deal('payment', { from: aldric, sum: '55' })
    const terms = { kind: 'payment', to: aldric, sum: '40' }
    const before = contentsOf(campaign)
    expect(
      run('campaign.rehearse', { name: 'treasury.correct', input: { id, terms } }),
    ).toMatchObject({
      label: 'Corrected a transaction: Aldric received 40 gp',
      fortunes: [{ name: 'Aldric', purse: { before: '45 gp', after: '−15 gp' } }],
      flags: [{ turn: 'appears', text: 'Aldric is 15 gp short of the 55 gp needed.' }],
    })
    expect(contentsOf(campaign)).toEqual(before)
    run('treasury.correct', { id, terms })
    expect(flags()).toEqual(['Aldric is 15 gp short of the 55 gp needed.'])
  })

  test('only a dealing can be deleted from the ledger', () => {
    const { purse, run } = countingHouse()
    purse('Aldric', '5 gp')
    const [{ eventId }] = run('treasury.ledger').entries
    expect(() => run('treasury.remove', { id: eventId })).toThrow('no such transaction')
  })
})
