import { z } from 'zod'
import { moneyText, valueOf } from '../../rules/money.ts'
import { alphabetically } from '../../wording/matching.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { debtsOf } from '../ledger/loans.ts'
import { coinsBefore, goodsBefore } from '../ledger/transfers.ts'
import {
  accountName,
  accountOf,
  FUND,
  holders,
  purseOf,
  type Account,
} from '../records/accounts.ts'
import { adventuringAt } from '../records/characters.ts'
import { record, type Placing, type StoryEvent } from '../records/events.ts'
import { findsOnTheWay } from '../records/heirs.ts'
import { placeDuring } from '../records/order.ts'
import { sessionOf } from '../records/sessions.ts'
import { checkParties } from '../treasury/intents.ts'
import type { Heir } from '../treasury/terms.ts'

/** With a session, it is the estate at a death in that session. Otherwise it is today's. */
export const whoseEstate = z.object({ id: rowId, sessionId: rowId.optional() })

/** What a character would leave, were they to die or retire. */
export interface Estate {
  /** "120 gp", "3 items", "1 debt". Empty if there is nothing to pass on. */
  belongings: string[]
  hasDebts: boolean
  /** The fund, and then everyone else who is still adventuring, by their accounts. */
  heirs: Omit<Account, 'kind'>[]
}

export function estateOf(
  campaign: Campaign,
  { id, sessionId }: z.output<typeof whoseEstate>,
): Estate {
  const { store, rules } = campaign
  const at = sessionId ? placeDuring(campaign, sessionOf(campaign, sessionId).number) : Infinity
  const purse = purseOf(store, id)
  const coins = coinsBefore(store, purse, at)
  const debts = debtsOf(store, rules, purse, at)
  const owing = debts.filter(({ borrowerId }) => borrowerId === purse).length
  const counts = {
    item: goodsBefore(store, purse, at).length,
    'new find': findsOnTheWay(campaign, purse, at).length,
    debt: owing,
    'unpaid loan': debts.length - owing,
  }
  const characterIds = adventuringAt(campaign, at).flatMap((other) =>
    other.id === id ? [] : other.id,
  )
  const others = holders(campaign, { characterIds })
    .filter(({ kind }) => kind === 'purse')
    .sort((a, b) => alphabetically(a.name, b.name))
  return {
    belongings: [
      ...(valueOf(rules, coins).gt(0) ? [moneyText(rules, coins)] : []),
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
  placing?: Placing,
): string {
  if (!heir) return ''
  const from = purseOf(campaign.store, characterId)
  const intent = { from, ...heir, memo: '' }
  checkParties(campaign, { kind: 'bequest', ...intent })
  record(campaign, 'bequest', intent, placing)
  const name = heir.to === FUND ? 'the party' : accountName(campaign, heir.to)
  return `, leaving everything to ${name}`
}

/**
 * Takes back what was passed on because of a death, at once or later from the body: the bequests
 * that follow it both in the story and in the typing, until the character's status next changes.
 */
export function restoreEstate({ store }: Campaign, { id, at, characterId }: StoryEvent): void {
  const until = store.value(
    "SELECT min(at) FROM event WHERE character_id = ? AND kind = 'status' AND at > ?",
    characterId,
    at,
  )
  store.run(
    `DELETE FROM event WHERE at > ? AND at < ? AND +id > ? AND kind = 'bequest' AND detail ->> 'from' = ?`,
    ...[at, until ?? Infinity, id, purseOf(store, characterId)],
  )
}
