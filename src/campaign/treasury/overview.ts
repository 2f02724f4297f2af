import { z } from 'zod'
import { usualShares, type Role } from '../../rules/awards/divide.ts'
import { fraction, toExact, type Exact } from '../../rules/exact.ts'
import { amountOf, coinage, moneyText, type Amount } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { rowId, searchText } from '../inputs.ts'
import { openLoans, type Loan } from '../ledger/loans.ts'
import { CLOSED, coinsHeld, HOLDS_ANYTHING, type Account } from '../records/accounts.ts'
import { flagsWhere, type Flag } from '../records/flags.ts'
import { STILL_ADVENTURING, type Status } from '../records/status.ts'
import type { Holding } from './holdings.ts'
import { wealthOf, wealthOfAll } from './wealth.ts'

/** Which holders to list, where not all are wanted. */
export const holderSearch = z.object({
  text: searchText,
  /** How many purses of the dead and the retired. Those with something left in them come first. */
  former: z.int().min(0).optional(),
  /** One that is listed in any case. */
  holderId: rowId.optional(),
})

export interface Balance extends Omit<Holding, 'items'> {
  itemCount: number
  /** Of the character whose purse it is. */
  status: Status | null
  /** It was merged into another, and only its past is of interest. */
  closed: boolean
  /** What they would usually take when the fund is split. */
  share: Exact
}

export interface TreasuryOverview {
  total: Amount
  inCoin: Amount
  holders: Balance[]
  /** How many of the dead and the retired fit the search, listed or not. */
  formerHolders: number
  loans: Loan[]
  flags: Flag[]
  /** The coins that can be asked for at a money-changer's, dearest first. */
  coins: { id: string; name: string }[]
  standardCoin: string
  makesChange: boolean
  treasureEarnsXp: boolean
}

type Holder = Account & { role: Role | null; status: Status | null; closed: number }

const HOLDERS = `FROM account a LEFT JOIN character c ON c.id = a.character_id
  LEFT JOIN derived_standing s ON s.character_id = a.character_id`
const FITS = "(@text = '' OR matches(@text, coalesce(c.name, a.name)))"
const HAS_LEFT = `coalesce(s.status NOT IN ${STILL_ADVENTURING}, 0)`

function listed(
  { store }: Campaign,
  { text, former = -1, holderId }: z.output<typeof holderSearch>,
): Holder[] {
  return store.all(
    `SELECT a.id, a.kind, coalesce(c.name, a.name) AS name, a.character_id AS characterId,
            s.role, s.status, ${CLOSED} AS closed
     ${HOLDERS}
     WHERE a.kind <> 'outside' AND (a.id = @holderId OR NOT ${HAS_LEFT} AND ${FITS} OR a.id IN (
       SELECT a.id ${HOLDERS} WHERE ${HAS_LEFT} AND ${FITS}
       ORDER BY ${HOLDS_ANYTHING} DESC, a.id DESC
       LIMIT @former))
     ORDER BY a.id`,
    { text, former, holderId: holderId ?? null },
  )
}

function balanceOf(campaign: Campaign, { role, ...holder }: Holder): Balance {
  const { store, rules } = campaign
  const coins = coinsHeld(store, holder.id)
  const { inCoin, inItems, lots } = wealthOf(campaign, holder.id)
  const isSharing = role && holder.status === 'active'
  return {
    ...holder,
    closed: Boolean(holder.closed),
    coins,
    coinText: moneyText(rules, coins),
    coinValue: amountOf(rules, inCoin),
    itemCount: lots,
    itemValue: amountOf(rules, inItems),
    worth: amountOf(rules, inCoin.add(inItems)),
    share: isSharing
      ? toExact(usualShares(rules, { id: holder.id, role, alive: true, active: true }, true).coin)
      : '0',
  }
}

export function treasuryOverview(
  campaign: Campaign,
  search: z.output<typeof holderSearch>,
): TreasuryOverview {
  const { store, rules } = campaign
  const { inCoin, inItems } = wealthOfAll(campaign)
  return {
    total: amountOf(rules, inCoin.add(inItems)),
    inCoin: amountOf(rules, inCoin),
    holders: listed(campaign, search).map((holder) => balanceOf(campaign, holder)),
    formerHolders:
      store.value(`SELECT count(*) ${HOLDERS} WHERE ${HAS_LEFT} AND ${FITS}`, search) ?? 0,
    loans: openLoans(campaign),
    flags: flagsWhere(campaign, "f.kind = 'overdraft'"),
    coins: coinage(rules).flatMap(({ id, name, foreign }) => (foreign ? [] : { id, name })),
    standardCoin: rules.money.standard,
    makesChange: rules.awards.oddCoins !== 'to-fund',
    treasureEarnsXp: rules.advancement.by === 'xp' && fraction(rules.awards.xpPerCoin).gt(0),
  }
}
