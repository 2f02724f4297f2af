import { describe, expect, test } from 'vitest'
import { FUND, OUTSIDE } from '../../../src/campaign/records/accounts.ts'
import { contentsOf } from '../../support/table.ts'
import { countingHouse } from './counting-house.ts'

/** Tam has 10 + 40 − 5 − 2 = 43 gp and a lantern, owes Aldric 40 gp, and is owed 5 gp from outside. */
function mortal() {
  const house = countingHouse()
  const { purse, deal, run } = house
  const [aldric, brenna, tam] = [purse('Aldric', '100'), purse('Brenna', '50'), purse('Tam', '10')]
  const loanId = deal('loan', { from: aldric, to: tam, sum: '40' })
  deal('loan', { from: tam, to: OUTSIDE, sum: '5' })
  deal('purchase', { to: tam, what: 'lantern 2 gp' })
  const sessionId = house.play({ settle: false })
  const death = (heir, died = true) => ({ sessionId, characterId: 3, died, heir })
  return {
    ...house,
    ...{ aldric, brenna, tam, loanId, sessionId, death },
    die: (heir) => run('sessions.setDeath', death(heir)),
    debts: () =>
      run('treasury.overview').loans.map((l) => [l.borrower.name, l.lender.name, l.owed.value]),
  }
}

describe('a death with an heir', () => {
  test('passes on coin, items and both sides of every loan, as one undo step', () => {
    const { run, campaign, die, brenna, tam, coins, items, debts, lines } = mortal()
    const before = contentsOf(campaign)
    expect(run('party.estate', { id: 3 })).toMatchObject({
      belongings: ['43 gp', '1 item', '1 debt', '1 unpaid loan'],
      heirs: [{ id: FUND }, { name: 'Aldric' }, { name: 'Brenna' }],
    })
    die({ to: brenna })
    expect([coins(tam), items(tam), coins(brenna)]).toEqual([{}, [], { gp: 50 + 43 }])
    expect(debts()).toEqual([
      ['The world', 'Brenna', 5],
      ['Brenna', 'Aldric', 40],
    ])
    expect(lines().slice(0, 3)).toEqual([
      'A claim to 5 gp passed from Tam to Brenna',
      'A debt of 40 gp passed from Tam to Brenna',
      'lantern passed from Tam to Brenna',
    ])
    run('history.undo')
    expect(contentsOf(campaign)).toEqual(before)
  })

  test('shows beforehand who would hold and owe what', () => {
    const { run, death, brenna } = mortal()
    const input = death({ to: brenna })
    const { label, fortunes } = run('campaign.rehearse', { name: 'sessions.setDeath', input })
    expect(label).toBe('Tam died in session 1, leaving everything to Brenna')
    expect(fortunes).toMatchObject([
      { purse: { after: '93 gp' }, owes: { by: '40 gp', more: true }, isOwed: { by: '5 gp' } },
      { status: { after: 'dead' }, owes: { by: '40 gp', more: false } },
    ])
  })

  test('leaves the heir to repay what is left, even after an earlier repayment is corrected', () => {
    const { run, deal, die, loanId, aldric, brenna, coins, debts } = mortal()
    const id = deal('repayment', { loanId, sum: '15' })
    die({ to: brenna })
    run('treasury.deal', { kind: 'bequest', from: aldric, to: FUND })
    deal('repayment', { loanId })
    expect(coins(brenna)).toEqual({ gp: 50 + 28 - 25 })
    run('treasury.correct', { id, terms: { kind: 'repayment', loanId, sum: '5' } })
    expect([coins(brenna), coins(FUND)]).toEqual([{ gp: 50 + 38 - 35 }, { gp: 100 }])
    expect(debts()).toHaveLength(1)
    expect(run('campaign.check')).toEqual([])
  })

  test.each([
    ['all', '', 40],
    ['a part', '15', 15],
  ])('has the heir repay %s in their place, if the death is told late', (_, sum, repaid) => {
    const { run, deal, die, death, loanId, sessionId, aldric, brenna, tam, ...house } = mortal()
    const state = () => [
      [aldric, brenna, tam].map((id) => house.coins(id).gp ?? 0),
      house.flags(),
      run('campaign.check'),
    ]
    run('awards.settle', { sessionId })
    deal('repayment', { loanId, sum })
    die({ to: brenna })
    expect(state()).toEqual([[60 + repaid, 50 + 43 - repaid, 0], [], []])
    run('sessions.setDeath', death(undefined, false))
    expect(state()).toEqual([[60 + repaid, 50, 43 - repaid], [], []])
  })

  test.each([
    ['repayment', 43 - 40],
    ['write-off', 43],
  ])('leaves the heir’s %s standing, if they survived after all', (kind, left) => {
    const { run, deal, die, death, loanId, brenna, tam, coins, debts } = mortal()
    die({ to: brenna })
    deal(kind, { loanId })
    run('sessions.setDeath', death(undefined, false))
    run('treasury.remove', { id: loanId })
    run('history.undo')
    expect([coins(tam), coins(brenna)]).toEqual([{ gp: left }, { gp: 50 }])
    expect(debts()).toEqual([['The world', 'Tam', 5]])
  })

  test('ends a debt whose lender is the heir', () => {
    const { die, deal, aldric, loanId, debts } = mortal()
    die({ to: aldric })
    expect(debts()).toEqual([['The world', 'Aldric', 5]])
    expect(() => deal('repayment', { loanId })).toThrow('owes nothing')
  })

  test('can leave the debts with the dead', () => {
    const { die, debts, coins } = mortal()
    die({ to: FUND, debts: false })
    expect([coins(FUND), debts()[1]]).toEqual([{ gp: 43 }, ['Tam', 'Aldric', 40]])
  })

  test('passes on a find that was to be theirs at the homecoming', () => {
    const { run, die, sessionId, tam, brenna, items } = mortal()
    const [id] = run('loot.add', { sessionId, text: 'ring 200 gp' }).ids
    run('loot.edit', { id, holderId: tam })
    die({ to: brenna })
    run('awards.settle', { sessionId })
    expect(items(brenna).map(({ name }) => name)).toEqual(['lantern', 'ring'])
  })

  test.each([
    ['survived after all', 'sessions.setDeath', { died: false }],
    ['was not there', 'sessions.attend', { attended: false }],
  ])('is all taken back if they %s', (_, name, input) => {
    const { run, die, sessionId, tam, coins, debts } = mortal()
    die({ to: FUND })
    run(name, { sessionId, characterId: 3, ...input })
    expect([coins(tam), debts()[1]]).toEqual([{ gp: 43 }, ['Tam', 'Aldric', 40]])
  })
})

test('with no heir, it all stays on the body', () => {
  const { die, coins, tam } = mortal()
  die(undefined)
  expect(coins(tam)).toEqual({ gp: 43 })
})

test('one who retires can name an heir, but not one who is only away, nor themselves', () => {
  const { run, coins, tam, brenna } = mortal()
  const become = (status, to) => run('party.setStatus', { id: 3, status, heir: { to } })
  expect(() => become('away', brenna)).toThrow('Only those who die or retire')
  expect(() => become('retired', tam)).toThrow('two different holders')
  become('retired', brenna)
  expect(coins(brenna)).toEqual({ gp: 93 })
})

test('one who falls in a fight has an heir too', () => {
  const { run, coins, brenna, sessionId } = mortal()
  const { id } = run('prep.add', { kind: 'encounter', title: 'Ambush' })
  run('plannedFoes.add', { partId: id, text: 'ogre 4 HD' })
  run('fight.start', { id })
  run('fight.order', { id, text: 'Tam dead' })
  run('fight.end', { id, sessionId, heirs: { 3: { to: brenna } } })
  expect(coins(brenna)).toEqual({ gp: 93 })
})
