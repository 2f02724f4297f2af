import { coinsHeld, FUND } from '../../../src/campaign/records/accounts.ts'
import { record } from '../../../src/campaign/records/events.ts'
import { intentOf } from '../../../src/campaign/treasury/intents.ts'
import { terms } from '../../../src/campaign/treasury/terms.ts'

const EXPENSES = ['Ale', 'Lodging', 'Stabling', 'Ferry toll', 'Alms', 'A bribe', 'Repairs']
const WARES = ['6 torches', 'rope', '7 rations', '20 arrows', 'flask of oil', 'crowbar']

/** What a party does with its money between sessions, for as long as the ledger is to grow. */
export function dealUntil(isEnough, { run, campaign }, chance, { purses, bank }) {
  const { store } = campaign
  const { between, pick } = chance
  const gold = (id) => coinsHeld(store, id).gp ?? 0
  const other = (id) => pick(purses.filter((purse) => purse !== id))
  const small = () => `${between(1, 9)} ${pick(['gp', 'sp', 'sp', 'cp'])}`
  const spend = (from) => ({ kind: 'payment', from, sum: small(), memo: pick(EXPENSES) })
  const buy = (to) => ({ kind: 'purchase', to, what: pick(WARES), sum: small() })
  function sell(from) {
    const goods = store.get(
      `SELECT item_id AS itemId, quantity FROM derived_goods g JOIN item i ON i.id = g.item_id
       WHERE account_id = ? AND price IS NOT NULL ORDER BY item_id DESC`,
      from,
    )
    return goods ? { kind: 'sale', from, ...goods } : spend(from)
  }
  const shares = purses.map((to) => ({ to, share: 1 }))
  const dealings = [
    ...Array(6).fill(spend),
    buy,
    sell,
    (from) => ({ kind: 'payment', from, to: other(from), sum: small(), memo: 'Lost at dice' }),
    (from) => ({ kind: 'payment', from, to: pick([FUND, bank]), sum: `${between(5, 30)} gp` }),
  ]

  if (gold(FUND) > 20) {
    const loan = run('treasury.deal', { kind: 'loan', from: FUND, to: pick(purses), sum: '20 gp' })
    if (chance.odds(0.95)) run('treasury.deal', { kind: 'repayment', loanId: loan.id })
  }
  const sum = `${Math.floor(gold(FUND) / 2)} gp`
  if (gold(FUND) > 100) run('treasury.deal', { kind: 'split', from: FUND, sum, shares })
  // A round is one step, since one for each dealing would make the largest campaign take an hour.
  while (!isEnough()) {
    const round = [FUND, ...purses].map((id) => {
      if (gold(id) < 30) return { kind: 'payment', to: id, sum: '60 gp', memo: 'Odd jobs' }
      return id === FUND ? sell(id) : pick(dealings)(id)
    })
    campaign.change(() => {
      campaign.describe('A round of dealings')
      for (const dealing of round)
        record(campaign, dealing.kind, intentOf(campaign, terms.parse(dealing)))
    })
  }
}
