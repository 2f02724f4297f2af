import { dueTo } from '../../../rules/awards/divide.ts'
import { addCoins } from '../../../rules/money.ts'
import { FUND, OUTSIDE, purseOf } from '../../records/accounts.ts'
import { receiverOf } from '../../records/heirs.ts'
import { sessionOf } from '../../records/sessions.ts'
import { coinsOf, gatherAward } from '../award.ts'
import type { Effects } from '../effects.ts'

/** Coins go through the party fund, so that the ledger shows each find, then each share of them. */
export const awardSettled: Effects<'award'> = {
  post(books, event) {
    const { campaign } = books
    const { rules, loot, divisions, sharers } = gatherAward(
      campaign,
      sessionOf(campaign, event.sessionId ?? 0),
    )
    for (const each of loot) {
      const move = {
        from: OUTSIDE,
        to: receiverOf(campaign, each, event.at) ?? FUND,
        memo: 'Brought home',
        lootId: each.id,
      }
      if (each.find.kind === 'item' && each.itemId)
        books.moveItem(each.itemId, each.find.quantity, move)
      else books.moveCoins(coinsOf(rules, each), move)
    }
    const exchanges = divisions.map((division) => division.split.exchange)
    books.exchange(
      FUND,
      addCoins(...exchanges.map((e) => e.given)),
      addCoins(...exchanges.map((e) => e.received)),
    )
    for (const { id } of sharers) {
      const to = purseOf(campaign.store, id)
      books.moveCoins(dueTo(divisions, id).coins, {
        from: FUND,
        to,
        kind: 'share',
        memo: 'Share of the coin',
      })
    }
  },
}
