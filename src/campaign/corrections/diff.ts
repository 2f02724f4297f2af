import { isDeepStrictEqual } from 'node:util'
import { viewSheet, type Fact } from '../../rules/advancement/sheet-view.ts'
import { sum, type Fraction } from '../../rules/exact.ts'
import { amountOf, valueOf, valueText, type Amount } from '../../rules/money.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { jobsOf } from '../downtime/jobs.ts'
import { openDebts } from '../ledger/loans.ts'
import { memberOf, type PartyMember } from '../party/roster.ts'
import { OUTSIDE } from '../records/accounts.ts'
import { almanacIfAny } from '../records/almanac.ts'
import { sheetOf } from '../records/sheets.ts'
import type { Status } from '../records/status.ts'
import { holdingOf, type Holding } from '../treasury/holdings.ts'
import {
  factShifts,
  holdingFacts,
  jobFact,
  memberFacts,
  sheetFacts,
  type FactShift,
} from './facts.ts'
import { playFacts } from './play-facts.ts'
import type { Touched } from './touched.ts'

export interface Shift<Figure> {
  before: Figure
  after: Figure
}

export interface ItemShift {
  name: string
  quantity: Shift<number>
  /** Of all that they hold of it; null while not yet valued. */
  value: Shift<string | null>
}

export interface DebtShift {
  by: string
  more: boolean
}

/** How one character, fund or stash would fare. A figure that would stay as it is, is null. */
export interface HolderDiff {
  accountId: number
  name: string
  /** Set if they would come onto the record or leave it, and then nothing else is. */
  record: 'joins' | 'leaves' | null
  xp: Shift<number> | null
  earned: Shift<number> | null
  classText: Shift<string> | null
  hp: (Shift<number> & { name: string }) | null
  status: Shift<Status> | null
  /** By value or, where that is the same, coin by coin. */
  purse: (Shift<string> & { gain: Amount }) | null
  items: ItemShift[]
  /** How much more, or less, they would owe and be owed. */
  owes: DebtShift | null
  isOwed: DebtShift | null
  /** Everything else on their sheet or among their holdings. */
  facts: FactShift[]
  jobs: FactShift[]
}

interface Estate {
  holding: Holding
  /** By the rules then in force, since the change may be to the coins themselves. */
  inCoin: Fraction
  member: PartyMember | undefined
  sheet: Fact[]
  jobs: Fact[]
  /** On the loans that the change touches. */
  owes: Fraction
  isOwed: Fraction
}

/** By account. */
export type Estates = Map<number, Estate>

function personOf(
  campaign: Campaign,
  id: number | null,
): Pick<Estate, 'member' | 'sheet' | 'jobs'> {
  if (id === null) return { member: undefined, sheet: [], jobs: [] }
  const [member, almanac] = [memberOf(campaign, id), almanacIfAny(campaign)]
  const sheet = viewSheet(campaign.rules, sheetOf(campaign, id))
  return {
    member,
    sheet: [...sheetFacts(sheet), ...playFacts(campaign, id), ...memberFacts(member)],
    jobs: jobsOf(campaign, id).map((job) => jobFact(almanac, job)),
  }
}

export function estatesOf(campaign: Campaign, touched: Touched): Estates {
  const accounts = campaign.store.column(
    `SELECT id FROM account WHERE id <> ? AND (id IN (SELECT value FROM json_each(?))
       OR character_id IN (SELECT value FROM json_each(?)))`,
    OUTSIDE,
    JSON.stringify(touched.account),
    JSON.stringify(touched.character),
  )
  const debts = openDebts(campaign.store, campaign.rules, touched.loan)
  return new Map(
    accounts.map((id) => {
      const holding = holdingOf(campaign, { id })
      const person = personOf(campaign, holding.characterId)
      const inCoin = valueOf(campaign.rules, holding.coins)
      const owedAs = (side: 'borrowerId' | 'lenderId'): Fraction =>
        sum(debts.flatMap((debt) => (debt[side] === id ? debt.owed : [])))
      return [
        id,
        { holding, inCoin, ...person, owes: owedAs('borrowerId'), isOwed: owedAs('lenderId') },
      ]
    }),
  )
}

function purseShift(rules: Ruleset, before: Estate, after: Estate): HolderDiff['purse'] {
  const [was, now] = [before.holding, after.holding]
  if (isDeepStrictEqual(was.coins, now.coins) && before.inCoin.equals(after.inCoin)) return null
  const gain = amountOf(rules, after.inCoin.sub(before.inCoin))
  return gain.value === 0
    ? { before: was.coinText, after: now.coinText, gain }
    : { before: was.coinValue.text, after: now.coinValue.text, gain }
}

function itemShifts(was: Holding, now: Holding): ItemShift[] {
  const byId = ({ items }: Holding) => new Map(items.map((item) => [item.id, item]))
  const [had, has] = [byId(was), byId(now)]
  return [...new Map([...had, ...has]).values()]
    .map(({ id, name }) => ({
      name,
      quantity: { before: had.get(id)?.quantity ?? 0, after: has.get(id)?.quantity ?? 0 },
      value: { before: had.get(id)?.value?.text ?? null, after: has.get(id)?.value?.text ?? null },
    }))
    .filter(({ quantity, value }) => [quantity, value].some((s) => s.before !== s.after))
}

function debtShift(rules: Ruleset, gain: Fraction): DebtShift | null {
  return gain.equals(0) ? null : { by: valueText(rules, gain.abs()), more: gain.gt(0) }
}

const UNMOVED: Omit<HolderDiff, 'accountId' | 'name'> = {
  record: null,
  xp: null,
  earned: null,
  classText: null,
  hp: null,
  status: null,
  purse: null,
  items: [],
  owes: null,
  isOwed: null,
  facts: [],
  jobs: [],
}

function movesOf(rules: Ruleset, was?: Estate, now?: Estate): typeof UNMOVED {
  if (!was || !now) return { ...UNMOVED, record: now ? 'joins' : 'leaves' }
  const shift = <Figure>(figure: (member: PartyMember) => Figure): Shift<Figure> | null => {
    if (!was.member || !now.member) return null
    const [before, after] = [figure(was.member), figure(now.member)]
    return before === after ? null : { before, after }
  }
  const hp = shift((member) => member.hp)
  return {
    record: null,
    xp: shift((member) => member.xp),
    earned: shift((member) => member.progress.earned),
    classText: shift((member) => member.classText),
    hp: hp && { ...hp, name: rules.hitPoints.name },
    status: shift((member) => member.status),
    purse: purseShift(rules, was, now),
    items: itemShifts(was.holding, now.holding),
    owes: debtShift(rules, now.owes.sub(was.owes)),
    isOwed: debtShift(rules, now.isOwed.sub(was.isOwed)),
    facts: factShifts(
      [...was.sheet, ...holdingFacts(was.holding, now.holding)],
      [...now.sheet, ...holdingFacts(now.holding, was.holding)],
    ),
    jobs: factShifts(was.jobs, now.jobs),
  }
}

/** Those who would fare differently: characters first, then other holders. */
export function diffsOf(rules: Ruleset, { before, after }: Shift<Estates>): HolderDiff[] {
  return [...new Map([...after, ...before]).values()]
    .sort((a, b) => Number(!a.member) - Number(!b.member) || a.holding.id - b.holding.id)
    .flatMap(({ holding: { id, name } }) => {
      const moves = movesOf(rules, before.get(id), after.get(id))
      return isDeepStrictEqual(moves, UNMOVED) ? [] : { accountId: id, name, ...moves }
    })
}
