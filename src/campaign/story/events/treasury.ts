import { splitCoins } from '../../../rules/awards/split.ts'
import { fraction, toExact } from '../../../rules/exact.ts'
import { makeChange, moneyText, valueOf, valueText, type Coins } from '../../../rules/money.ts'
import { changeInto, coinsPresent, consolidate } from '../../../rules/payment.ts'
import type { Ruleset } from '../../../rules/ruleset/schema.ts'
import type { Books, Move } from '../../ledger/books.ts'
import type { Detail } from '../../records/event-details.ts'
import { sessionOf } from '../../records/sessions.ts'
import type { Effects } from '../effects.ts'

/** A payment in a session's log is made from its loot, so it waits while the session is open. */
export const paid: Effects<'payment'> = {
  post(books, { detail, sessionId }) {
    const session = sessionId ? sessionOf(books.campaign, sessionId) : undefined
    if (!session || session.awardId || session.afield) books.pay(detail.price, detail)
  },
}

export const itemHanded: Effects<'handover'> = {
  post: (books, { detail }) => books.moveItem(detail.itemId, detail.quantity, detail),
}

/** The item goes one way and the price the other. At no price it is a plain gift. */
function trade(books: Books, rules: Ruleset, deal: Detail<'sale'>, kind: Move['kind']): void {
  const { from, to, memo, itemId, quantity, price } = deal
  if (valueOf(rules, price).equals(0)) return books.moveItem(itemId, quantity, deal)
  const coins = books.countOut(to, price)
  books.moveItem(itemId, quantity, { from, to, memo, kind })
  books.moveCoins(coins, { from: to, to: from, memo: '', kind: null })
}

/** A new item comes into the party. */
export const bought: Effects<'purchase'> = {
  post: (books, { detail, rules }) => trade(books, rules, detail, 'purchase'),
}

export const sold: Effects<'sale'> = {
  post: (books, { detail, rules }) => trade(books, rules, detail, 'sale'),
}

export const exchanged: Effects<'exchange'> = {
  post(books, { rules, detail: { from, coins, into, memo } }) {
    const held = books.coinsOf(from)
    for (const [id, count] of Object.entries(coins)) {
      const lacking = count - (held[id] ?? 0)
      if (lacking <= 0) continue
      const [short, all] = [lacking, count].map((n) => moneyText(rules, { [id]: n }))
      books.flag(from, `is ${short} short of the ${all} to be changed.`)
    }
    const { given, received } = changeInto(rules, coins, into)
    books.exchange(from, given, received, memo)
  },
}

export const consolidated: Effects<'consolidation'> = {
  post(books, { rules, detail: { from, memo } }) {
    const { given, received } = consolidate(rules, books.coinsOf(from))
    books.exchange(from, given, received, memo)
  },
}

/** All the coin that a holder has, less what an overdraft has left it owing. */
function allCoin(books: Books, rules: Ruleset, accountId: number): Coins {
  const held = books.coinsOf(accountId)
  if (Object.values(held).every((count) => count > 0)) return held
  const value = valueOf(rules, held)
  if (value.lte(0)) return {}
  return coinsPresent(books.countOut(accountId, { [rules.money.standard]: toExact(value) }))
}

export const split: Effects<'split'> = {
  post(books, { rules, detail }) {
    const { from, price, shares, memo } = detail
    const oddCoins = detail.makeChange ? 'make-change' : 'to-fund'
    const { portions, exchange } = splitCoins(
      { ...rules, awards: { ...rules.awards, oddCoins } },
      price ? books.countOutAsNamed(from, price) : allCoin(books, rules, from),
      shares.map(({ share }) => fraction(share)),
    )
    books.exchange(from, exchange.given, exchange.received)
    for (const [n, { to }] of shares.entries()) {
      books.moveCoins(portions[n] ?? {}, { from, to, memo, kind: 'share' })
    }
  },
}

export const bequeathed: Effects<'bequest'> = {
  post(books, { rules, detail }) {
    const move = { ...detail, kind: 'bequest' } as const
    books.moveCoins(allCoin(books, rules, detail.from), move)
    for (const goods of books.goodsOf(detail.from)) books.write(move, goods)
    for (const { made, owed } of detail.debts ? books.debtsOf(detail.from) : []) {
      books.write(move, { debt: makeChange(rules, owed).coins, loanId: made.eventId })
    }
  },
}

export const lent: Effects<'loan'> = {
  post(books, { id, detail }) {
    const coins = books.countOut(detail.from, detail.price)
    books.write({ ...detail, kind: 'loan' }, { coins, debt: coins, loanId: id })
  },
}

export const repaid: Effects<'repayment'> = {
  post(books, { rules, detail }) {
    const { owed, ...move } = books.owingOn(detail.loanId, detail)
    if (!detail.price && owed.lte(0)) return
    const price = detail.price ?? { [rules.money.standard]: toExact(owed) }
    const excess = valueOf(rules, price).sub(owed)
    if (excess.gt(0)) {
      books.flag(move.from, `repays ${valueText(rules, excess)} more than is owed.`)
    }
    const coins = books.countOut(move.from, price)
    books.write({ ...move, kind: 'repayment' }, { coins, debt: coins, loanId: detail.loanId })
  },
}

export const writtenOff: Effects<'write-off'> = {
  post(books, { rules, detail }) {
    const { owed, ...move } = books.owingOn(detail.loanId, detail)
    if (owed.lte(0)) return
    const debt = makeChange(rules, owed).coins
    books.write({ ...move, kind: 'write-off' }, { debt, loanId: detail.loanId })
  },
}

/** An item's true value is out. It moves nothing; the XP that follows is worked out with the awards. */
export const revealed: Effects<'reveal'> = {}
