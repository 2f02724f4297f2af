import { moneyText } from '../../rules/money.ts'
import { counted } from '../../rules/words.ts'
import type { Campaign } from '../campaign.ts'
import { lootWhere, type Loot } from '../sessions/finds.ts'
import { homecomingOf, sessionOf } from '../sessions/session.ts'
import { record, type Placing } from '../story/events.ts'
import { awardPlace, placeNow } from '../story/order.ts'
import { accountName, accountOf, FUND, purseOf, type Account } from '../treasury/accounts.ts'
import { bequeathed } from '../treasury/events.ts'
import { holdingOf } from '../treasury/holdings.ts'
import { intentOf } from '../treasury/intents.ts'
import { debtsOf } from '../treasury/loans.ts'
import type { Heir } from '../treasury/terms.ts'

/** What a character would leave, were they to die or retire. */
export interface Estate {
  /** "120 gp", "3 items", "1 debt". Empty if there is nothing to pass on. */
  belongings: string[]
  hasDebts: boolean
  /** The fund, and then everyone else who is still adventuring, by their accounts. */
  heirs: Omit<Account, 'kind'>[]
}

/** The finds that are marked for a holder, but will not have reached them by a place in the story. */
function findsOnTheWay(campaign: Campaign, accountId: number, at: number): Loot[] {
  return lootWhere(campaign, 'l.holder_id = ? AND NOT l.lost', accountId).filter(
    ({ fateSessionId }) => {
      const home = fateSessionId && homecomingOf(campaign, sessionOf(campaign, fateSessionId))
      return !home || !home.awardId || awardPlace(home.number) > at
    },
  )
}

export function estateOf(campaign: Campaign, { id }: { id: number }): Estate {
  const { store, rules } = campaign
  const purse = purseOf(store, id)
  const { coins, coinValue, items } = holdingOf(campaign, { id: purse })
  const debts = debtsOf(store, rules, purse)
  const owing = debts.filter(({ borrowerId }) => borrowerId === purse).length
  const counts = {
    item: items.length,
    'new find': findsOnTheWay(campaign, purse, Infinity).length,
    debt: owing,
    'unpaid loan': debts.length - owing,
  }
  const others = store.all<Estate['heirs'][number]>(
    `SELECT a.id, c.name, c.id AS characterId
     FROM derived_standing s JOIN character c ON c.id = s.character_id
     JOIN account a ON a.character_id = c.id
     WHERE s.status IN ('active', 'away') AND c.id <> ? ORDER BY c.name COLLATE NOCASE`,
    id,
  )
  return {
    belongings: [
      ...(coinValue.value > 0 ? [moneyText(rules, coins)] : []),
      ...Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])),
    ],
    hasDebts: debts.length > 0,
    heirs: [accountOf(campaign, FUND), ...others],
  }
}

/**
 * Passes on all that a character has, and gives the end of a sentence that says so. It is recorded
 * even if it moves nothing, since a correction may yet leave them something.
 */
export function leaveEstate(
  campaign: Campaign,
  characterId: number,
  heir: Heir | undefined,
  { sessionId, at = placeNow(campaign) }: Placing = {},
): string {
  if (!heir) return ''
  const from = purseOf(campaign.store, characterId)
  const intent = intentOf(campaign, { kind: 'bequest', from, ...heir, memo: '' })
  record(campaign, { kind: bequeathed.kind }, intent, { sessionId, at })
  for (const { id } of findsOnTheWay(campaign, from, at)) {
    campaign.store.update('loot', id, { holder_id: heir.to })
  }
  const name = heir.to === FUND ? 'the party' : accountName(campaign, heir.to)
  return `, leaving everything to ${name}`
}

/** Takes back what was passed on at a death in a session. */
export function restoreEstate({ store }: Campaign, characterId: number, sessionId: number): void {
  store.run(
    "DELETE FROM event WHERE session_id = ? AND kind = 'bequest' AND detail ->> 'from' = ?",
    sessionId,
    purseOf(store, characterId),
  )
}
