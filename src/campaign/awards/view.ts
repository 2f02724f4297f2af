import {
  divisorText,
  roundXp,
  shareIn,
  unitOf,
  unpaid,
  type Division,
  type Unpaid,
} from '../../rules/awards/divide.ts'
import { earningsOf, type Earnings } from '../../rules/awards/earnings.ts'
import { foesXp } from '../../rules/awards/worth.ts'
import { sum, type Fraction } from '../../rules/exact.ts'
import { addCoins, heapOf, type Amount, type Heap } from '../../rules/money.ts'
import { figure, mixed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { lootValue } from '../records/finds.ts'
import { refTo, sessionOf, type Session, type SessionRef } from '../records/sessions.ts'
import { stateOf, type SessionState } from '../sessions/view.ts'
import { awardOf, coinsOf, hasNoBearer, type Award, type Bonus } from '../story/award.ts'
import { viewSharer, type SharerView } from './sharer.ts'

export interface DivisionView {
  sessions: number[]
  dividedXp: number
  wholeXp: number
  /** "3½", and "3½ shares". */
  shares: string
  divisor: string
  unit: ReturnType<typeof unitOf>
  /** The XP for one share, and the names of all who have any. */
  each: string
  among: string[]
}

/** An award apart from what it does for each sharer, which takes their whole career to tell. */
export interface AwardTotals extends Unpaid {
  /** The session in which it is settled, which ends the expedition. */
  session: SessionRef
  state: SessionState
  expedition: SessionRef[]
  treasureValue: Amount
  treasureXp: number
  foeXp: number
  extraXp: number
  totalXp: number
  earns: Earnings
  milestones: string[]
  /** The names of those to whom the milestones give a level. */
  rising: string[]
  /** One, unless each session's finds go to those who attended it. */
  divisions: DivisionView[]
  /** Sessions whose finders have all died. Settling waits until their `heirs` are named. */
  unclaimed: SessionRef[]
  /** Sessions whose heirs the GM has named. */
  inherited: (SessionRef & { heirs: NonNullable<Session['heirs']> })[]
  /** Set if all who set out have died. Settling waits while the treasure's fate is undecided. */
  unborne: 'undecided' | 'recovered' | null
  coinTo: Session['coinTo']
  /** All the coin that is not handed to someone, and what stays in the fund of it. */
  coins: Heap
  toFund: Heap
  bonuses: Bonus[]
  /** Lines that count for nothing yet. */
  notValued: number
  notRated: number
}

export interface AwardView extends AwardTotals {
  sharers: SharerView[]
}

function viewDivision({ rules, divisions, sharers }: Award, division: Division): DivisionView {
  const { sessions, dividedXp, wholeXp, xpShares, perShare } = division
  return {
    sessions,
    dividedXp: dividedXp.valueOf(),
    wholeXp: wholeXp.valueOf(),
    shares: mixed(xpShares),
    divisor: divisorText(rules, division),
    unit: unitOf(rules, division),
    // Several divisions are added up before the one rounding.
    each: figure(divisions.length > 1 ? perShare : roundXp(rules, perShare)),
    among: sharers.flatMap(({ id, name }) => (shareIn(division, id).gt(0) ? name : [])),
  }
}

export function viewTotals(campaign: Campaign, award: Award): AwardTotals {
  const { rules, session, pools, divisions, sharers, loot } = award
  const total = (part: 'treasureXp' | 'foeXp' | 'extraXp'): Fraction =>
    sum(pools.map((pool) => pool[part]))
  const coins = addCoins(
    ...loot.filter((each) => !each.holderId).map((each) => coinsOf(rules, each)),
  )
  const remainder = addCoins(...divisions.map((division) => division.split.remainder))
  const unvalued = loot.filter(({ find }) => find.kind === 'item' && !find.price && !find.magic)
  const unborne = hasNoBearer(award)
  const anyAlive = (ids: number[]): boolean =>
    sharers.some(({ id, alive }) => alive && ids.includes(id))

  return {
    session: refTo(session),
    state: stateOf(session),
    expedition: award.expedition.map(refTo),
    treasureValue: lootValue(rules, loot),
    treasureXp: total('treasureXp').valueOf(),
    foeXp: total('foeXp').valueOf(),
    extraXp: total('extraXp').valueOf(),
    totalXp: sum([total('treasureXp'), total('foeXp'), total('extraXp')]).valueOf(),
    ...unpaid(rules, divisions, sharers),
    earns: earningsOf(rules),
    milestones: award.milestones,
    rising: sharers.flatMap(({ name, claim }) => (claim.milestones.length > 0 ? name : [])),
    divisions: divisions.map((division) => viewDivision(award, division)),
    unclaimed: pools
      .filter((pool) => divisions.some((d) => d.unclaimed && d.sessions.includes(pool.session)))
      .map((pool) => refTo(sessionOf(campaign, pool.sessionId))),
    inherited: pools.flatMap(({ sessionId, heirs, attended }) =>
      heirs && !unborne && !anyAlive(attended)
        ? { ...refTo(sessionOf(campaign, sessionId)), heirs }
        : [],
    ),
    unborne: unborne ? (session.heirs ? 'recovered' : 'undecided') : null,
    coinTo: session.coinTo,
    coins: heapOf(rules, coins),
    toFund: heapOf(rules, session.coinTo === 'fund' ? coins : remainder),
    bonuses: award.bonuses,
    notValued: unvalued.filter((each) => each.earnsXp).length,
    notRated: award.foes.filter((foe) => foesXp(rules, foe) === null).length,
  }
}

/** The award that a session is part of: as it was settled, or as it would be now. */
export function viewAward(campaign: Campaign, { sessionId }: { sessionId: number }): AwardView {
  const award = awardOf(campaign, sessionId)
  const sharers = award.sharers.map((sharer) => viewSharer(campaign, award, sharer))
  return { ...viewTotals(campaign, award), sharers }
}
