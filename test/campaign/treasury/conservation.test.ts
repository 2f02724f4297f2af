import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { FUND, OUTSIDE } from '../../../src/campaign/records/accounts.ts'
import { Refusal } from '../../../src/rules/refusal.ts'
import { contentsOf } from '../../support/table.ts'
import { countingHouse } from './counting-house.ts'

const INTERNAL = [
  'payment',
  'handover',
  'sale',
  'exchange',
  'consolidation',
  'split',
  'bequest',
  'loan',
  'repayment',
  'write-off',
]
const sum = fc
  .tuple(fc.integer({ min: 1, max: 60 }), fc.constantFrom('gp', 'sp', 'cp'))
  .map((s) => s.join(' '))

/** Every field that any kind of dealing takes; each kind ignores the rest. */
function drafts(kinds, holders) {
  const holder = fc.constantFrom(...holders)
  return fc.record({
    kind: fc.constantFrom(...kinds),
    from: holder,
    to: holder,
    sum: fc.oneof({ arbitrary: sum, weight: 3 }, fc.constant('')),
    what: fc.constantFrom('rope 1 gp', '4 torches 3 cp each'),
    itemId: fc.integer({ min: 1, max: 2 }),
    into: fc.constantFrom('pp', 'gp', 'sp', 'cp'),
    shares: fc.subarray([3, 4, 5]).map((ids) => ids.map((to) => ({ to, share: `1/${to - 2}` }))),
    makeChange: fc.boolean(),
    pick: fc.nat(),
  })
}

function party() {
  const house = countingHouse()
  const attendees = ['3 pp 58 cp', '40 gp', '9 gp 333 sp'].map((coins, n) =>
    house.join(`PC ${n}`, { coins }),
  )
  house.play({ attendees, loot: ['103 gp', '9 moonstones 5 gp each', '4 rings 12 sp each'] })
  const loans = [house.deal('loan', { from: 4, to: 3, sum: '30' })]
  const attempt = (name, input) => {
    try {
      return house.run(name, input) ?? true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  const termsOf = (draft) => ({ ...draft, loanId: loans[draft.pick % loans.length] })
  const dealt = [...loans]
  const tryDeal = (draft) => {
    const done = attempt('treasury.deal', termsOf(draft))
    if (done) dealt.push(done.id)
    if (done && draft.kind === 'loan') loans.push(done.id)
  }
  return { ...house, attempt, termsOf, tryDeal, dealt }
}

test('no dealing within the party makes or loses value, or leaves a holder short', async () => {
  await fc.assert(
    fc.property(
      fc.array(drafts(INTERNAL, [FUND, 3, 4, 5]), { minLength: 15, maxLength: 25 }),
      (all) => {
        const { run, tryDeal } = party()
        for (const draft of all) {
          tryDeal(draft)
          const { total, holders } = run('treasury.holdings')
          // 30.58 + 40 + 42.3 in purses, and 103 + 45 + 4.8 found.
          expect(total.text).toBe('265.68 gp')
          const counts = holders.flatMap((h) => [
            ...Object.values(h.coins),
            ...h.items.map((i) => i.quantity),
          ])
          expect(Math.min(...counts)).toBeGreaterThan(0)
        }
      },
    ),
    { numRuns: 20 },
  )
})

test('after any dealings and corrections, the stored figures are what the facts give', async () => {
  const step = fc.tuple(
    fc.constantFrom(
      'deal',
      'deal',
      'deal',
      'deal',
      'correct',
      'correct',
      'remove',
      'loot',
      'reveal',
      'reveal',
      'conceal',
      'undo',
    ),
    drafts([...INTERNAL, 'payment', 'purchase'], [OUTSIDE, FUND, 3, 4, 5]),
  )
  await fc.assert(
    fc.property(fc.array(step, { minLength: 25, maxLength: 40 }), (steps) => {
      const { run, attempt, termsOf, tryDeal, dealt } = party()
      for (const [action, draft] of steps) {
        const id = dealt[draft.pick % dealt.length]
        if (action === 'deal') tryDeal(draft)
        if (action === 'correct') attempt('treasury.correct', { id, terms: termsOf(draft) })
        if (action === 'remove') attempt('treasury.remove', { id })
        if (action === 'loot')
          attempt('loot.rewrite', { id: 1 + (draft.pick % 3), text: draft.sum || draft.what })
        if (action === 'reveal')
          attempt('treasury.editItem', { id: draft.itemId, trueValue: draft.sum, reveal: true })
        if (action === 'conceal') attempt('treasury.editItem', { id: draft.itemId, reveal: false })
        if (action === 'undo') attempt('history.undo', {})
      }
      expect(run('campaign.check')).toEqual([])
      const [newest] = run('treasury.ledger', { limit: 1 }).entries
      expect(newest?.balance.value ?? 0).toBe(run('treasury.overview').inCoin.value)
    }),
    { numRuns: 25 },
  )
})

test('a dealing opened for correction and left as it is changes nothing', async () => {
  await fc.assert(
    fc.property(
      fc.array(drafts([...INTERNAL, 'purchase'], [OUTSIDE, FUND, 3, 4]), { minLength: 20 }),
      (all) => {
        const { run, tryDeal, dealt, campaign } = party()
        all.forEach(tryDeal)
        const before = contentsOf(campaign)
        for (const id of dealt)
          run('treasury.correct', { id, terms: run('treasury.dealing', { id }) })
        expect(contentsOf(campaign)).toEqual(before)
      },
    ),
    { numRuns: 8 },
  )
})
