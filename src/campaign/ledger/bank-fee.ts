import { sum, toExact, ZERO, type Fraction } from '../../rules/exact.ts'
import {
  addCoins,
  makeChange,
  scaleCoins,
  valueOf,
  valueText,
  type Coins,
} from '../../rules/money.ts'
import { counted } from '../../wording/words.ts'
import { accountOf, OUTSIDE } from '../records/accounts.ts'
import type { StoryEvent } from '../records/events.ts'
import type { Books } from './books.ts'
import { transfersWhere, type Transfer } from './transfers.ts'

function coinsGainedBy(accountId: number, lines: Transfer[]): Coins {
  const sign = ({ from, to }: Transfer): number =>
    Number(to === accountId) - Number(from === accountId)
  return addCoins(...lines.map((line) => scaleCoins(line.coins ?? {}, sign(line))))
}

/**
 * The oldest coin leaves first, so all that a bank holds beyond its recent deposits is free of the
 * fee.
 */
function seasonedIn(
  books: Books,
  { rules, at }: StoryEvent,
  bankId: number,
  since: number,
): Fraction {
  const recent = transfersWhere(
    books.campaign.store,
    'event_id IN (SELECT id FROM event WHERE day > ?) AND at < ? AND ? IN (from_id, to_id)',
    ...[since, at, bankId],
  )
  // Taken event by event, so that changing coins is no deposit.
  const deposits = [...Map.groupBy(recent, (line) => line.eventId).values()]
    .map((lines) => valueOf(rules, coinsGainedBy(bankId, lines)))
    .filter((value) => value.gt(0))
  const seasoned = valueOf(rules, books.coinsOf(bankId)).sub(sum(deposits))
  return seasoned.gt(0) ? seasoned : ZERO
}

/**
 * Adds a fee to each line of an event that takes coin out of a bank too soon. It comes out of what
 * was withdrawn or, where that was spent at once, out of what the bank still holds.
 */
export function chargeBankFees(books: Books, event: StoryEvent): void {
  const { rules, day } = event
  const { bank } = rules.downtime
  if (!bank || day === null) return
  const outgoing = books.transfers.filter(
    (line) => line.coins && line.kind !== 'change' && line.from !== OUTSIDE,
  )
  for (const [bankId, lines] of Map.groupBy(outgoing, (line) => line.from)) {
    if (accountOf(books.campaign, bankId).kind !== 'bank') continue
    const withdrawn = sum(lines.map((line) => valueOf(rules, line.coins ?? {})))
    const tooSoon = withdrawn.sub(seasonedIn(books, event, bankId, day - bank.freeAfterDays))
    if (tooSoon.lte(0)) continue
    for (const line of lines) {
      // Each line has the same mix of old coin and new, so the order of a split decides nothing.
      const early = valueOf(rules, line.coins ?? {})
        .mul(tooSoon)
        .div(withdrawn)
      // A remainder below the smallest coin is not charged.
      const fee = valueOf(rules, makeChange(rules, early.mul(bank.feePercent).div(100)).coins)
      const from = line.to === OUTSIDE ? bankId : line.to
      const kept = from === bankId ? books.coinsOf(bankId) : {}
      const purse = addCoins(kept, coinsGainedBy(from, books.transfers))
      const memo = `${bank.feePercent}% of ${valueText(rules, early)} that had lain less than ${counted(bank.freeAfterDays, 'day')}`
      const price = { [rules.money.standard]: toExact(fee) }
      const coins = books.countOut(from, price, {
        held: purse,
        purpose: `for the bank’s fee, ${memo}`,
      })
      books.moveCoins(coins, { from, to: OUTSIDE, memo, kind: 'fee' })
    }
  }
}
