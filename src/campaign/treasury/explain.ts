import { z } from 'zod'
import { sum } from '../../rules/exact.ts'
import {
  amountOf,
  moneyText,
  scaleCoins,
  valueOf,
  type Amount,
  type Coins,
} from '../../rules/money.ts'
import { mixed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { LINE_KINDS, type LineKind } from '../ledger/transfers.ts'
import { accountOf } from '../records/accounts.ts'
import { viewFind } from '../records/finds.ts'
import { refTo, sessionOf, type SessionRef } from '../records/sessions.ts'
import { gatherAward } from '../story/award.ts'

export const shareInAward = z.object({ eventId: rowId, holderId: rowId })

/** What lines of one kind have added to a holder's coin, or taken from it. */
export interface Strand {
  kind: LineKind
  amount: Amount
}

/** A holder's coin as a sum of a few terms. The second half of a swap counts with the first. */
export function strandsOf({ store, rules }: Campaign, { id }: { id: number }): Strand[] {
  const side = (column: string, sign: number): { kind: LineKind; coins: Coins }[] =>
    store
      .all<{ kind: LineKind; coin: string; count: number }>(
        `SELECT coalesce(t.kind, (SELECT kind FROM derived_transfer WHERE at = t.at AND line = t.line - 1)) AS kind,
                key AS coin, sum(value) AS count
         FROM derived_transfer t, json_each(t.coins) WHERE t.${column} = ? GROUP BY 1, 2`,
        id,
      )
      .map(({ kind, coin, count }) => ({ kind, coins: scaleCoins({ [coin]: count }, sign) }))
  const parts = [...side('to_id', 1), ...side('from_id', -1)]
  return LINE_KINDS.flatMap((kind) => {
    const value = sum(
      parts.flatMap((part) => (part.kind === kind ? valueOf(rules, part.coins) : [])),
    )
    return value.equals(0) ? [] : { kind, amount: amountOf(rules, value) }
  })
}

export interface ShareWorking {
  /** The heaps of coin that were split, each with the session in which it was found. */
  finds: { id: number; text: string; session: SessionRef }[]
  /** The arithmetic, a line for each division. */
  working: string[]
}

/** Where a purse's share of an award came from. */
export function shareWorking(
  campaign: Campaign,
  { eventId, holderId }: z.output<typeof shareInAward>,
): ShareWorking {
  const { characterId } = accountOf(campaign, holderId)
  const settledIn = campaign.store.value(
    "SELECT session_id FROM event WHERE id = ? AND kind = 'award'",
    eventId,
  )
  const { rules, loot, divisions } = gatherAward(
    campaign,
    sessionOf(campaign, found(settledIn, 'award')),
  )
  const finds = loot
    .filter(({ find, holderId: taker }) => find.kind === 'coins' && !taker)
    .map(({ id, find, sessionId }) => ({
      id,
      text: viewFind(rules, find).text,
      session: refTo(sessionOf(campaign, sessionId)),
    }))
  const working = divisions.flatMap(({ coins, portions }) => {
    const own = portions.find((portion) => portion.id === characterId)
    if (!own || Object.keys(own.coins).length === 0) return []
    const shares = sum(portions.map((portion) => portion.coinShare))
    const times = own.coinShare.equals(1) ? '' : ` × ${mixed(own.coinShare)}`
    const divided = `${moneyText(rules, coins)} ÷ ${mixed(shares)} ${shares.gt(1) ? 'shares' : 'share'}`
    return `${divided}${times} = ${moneyText(rules, own.coins)}, in whole coins`
  })
  return { finds, working }
}
