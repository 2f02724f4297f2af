import { claimOf, type Claim } from '../../rules/awards/claim.ts'
import {
  absentShare,
  divideAward,
  shareIn,
  type Division,
  type Member,
  type Pool,
} from '../../rules/awards/divide.ts'
import { foesXp } from '../../rules/awards/worth.ts'
import { fraction, sum, sumOf } from '../../rules/exact.ts'
import { addCoins, toCoins, type Coins } from '../../rules/money.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { presenceAt } from '../records/characters.ts'
import { haulOf, lootXp, type Loot } from '../records/finds.ts'
import { foesOf, type LoggedFoe } from '../records/foes.ts'
import { awardPlace } from '../records/order.ts'
import {
  attendeesOf,
  expeditionTo,
  homecomingOf,
  rulesFor,
  sessionOf,
  type Session,
} from '../records/sessions.ts'
import { ownShares } from './shares.ts'

export interface Bonus {
  id: number
  sessionId: number
  characterId: number | null
  xp: number
  reason: string
}

export interface Sharer extends Member {
  name: string
  /** Took part in the expedition. */
  present: boolean
  claim: Claim
}

/** An award, worked out from the facts as they now are. The preview and the fold both use this. */
export interface Award {
  rules: Ruleset
  session: Session
  expedition: Session[]
  loot: Loot[]
  foes: LoggedFoe[]
  bonuses: Bonus[]
  pools: (Pool & { sessionId: number })[]
  sharers: Sharer[]
  divisions: Division[]
  milestones: string[]
}

export function coinsOf(rules: Ruleset, { find }: Loot): Coins {
  return find.kind === 'coins' ? toCoins(rules, find.coins).coins : {}
}

function poolsOf(
  campaign: Campaign,
  award: Omit<Award, 'pools' | 'sharers' | 'divisions'>,
): Award['pools'] {
  const { rules, expedition } = award
  const sources = new Set([
    ...expedition.map((each) => each.id),
    ...award.loot.map((loot) => loot.sessionId),
  ])
  return [...sources]
    .map((sessionId) => {
      const { number, heirs } = sessionOf(campaign, sessionId)
      const its = <Row extends { sessionId: number }>(rows: Row[]): Row[] =>
        rows.filter((row) => row.sessionId === sessionId)
      const toSplit =
        award.session.coinTo === 'purses' ? its(award.loot).filter((loot) => !loot.holderId) : []
      return {
        sessionId,
        session: number,
        heirs,
        inExpedition: expedition.some((each) => each.id === sessionId),
        attended: attendeesOf(campaign, sessionId),
        treasureXp: sum(its(award.loot).map((loot) => lootXp(rules, loot))),
        foeXp: fraction(sumOf(its(award.foes), (foe) => foesXp(rules, foe) ?? 0)),
        extraXp: fraction(sumOf(its(award.bonuses), (bonus) => (bonus.characterId ? 0 : bonus.xp))),
        coins: addCoins(...toSplit.map((loot) => coinsOf(rules, loot))),
      }
    })
    .sort((a, b) => a.session - b.session)
}

function membersOf(
  campaign: Campaign,
  award: Omit<Award, 'sharers' | 'divisions'>,
): Omit<Sharer, 'claim'>[] {
  const { rules, session, pools, bonuses } = award
  const words = ownShares(campaign, session)
  const present = new Set(pools.flatMap((pool) => (pool.inExpedition ? pool.attended : [])))
  const named = new Set([
    ...present,
    ...(rules.awards.expeditions === 'by-attendance' ? pools.flatMap((pool) => pool.attended) : []),
    ...words.map((word) => word.id),
    ...bonuses.flatMap((bonus) => bonus.characterId ?? []),
  ])
  const paysTheAbsent = absentShare(rules).gt(0)
  return presenceAt(campaign, awardPlace(session.number), paysTheAbsent ? undefined : named)
    .filter(
      ({ id, joined, role, status }) =>
        named.has(id) || (joined && role === 'pc' && status === 'active'),
    )
    .map(({ id, name, role, status }) => {
      const word = words.find((each) => each.id === id)
      return {
        id,
        name,
        role,
        alive: status !== 'dead',
        active: status === 'active',
        present: present.has(id),
        xpShare: word?.xp ? fraction(word.xp) : undefined,
        coinShare: word?.coin ? fraction(word.coin) : undefined,
      }
    })
}

/** The award of the expedition that ends in this session. */
export function gatherAward(campaign: Campaign, session: Session): Award {
  const rules = rulesFor(campaign, session)
  const expedition = expeditionTo(campaign, session)
  const facts = {
    rules,
    session,
    expedition,
    milestones: expedition.flatMap((each) => each.milestone ?? []),
    loot: expedition.flatMap(({ id }) => haulOf(campaign, id)),
    foes: expedition.flatMap(({ id }) => foesOf(campaign, id)),
    bonuses: expedition.flatMap(({ id }) =>
      campaign.store.all<Bonus>(
        'SELECT id, session_id AS sessionId, character_id AS characterId, xp, reason FROM bonus WHERE session_id = ? ORDER BY id',
        id,
      ),
    ),
  }
  const pools = poolsOf(campaign, facts)
  const members = membersOf(campaign, { ...facts, pools })
  const divisions = divideAward(rules, pools, members)
  const venture = (['dangerous', 'ordinary'] as const).find((sort) =>
    expedition.some((each) => each.venture === sort),
  )
  // Those who share only in an earlier session's find get none of this expedition's milestones.
  const travelled = divisions.filter(({ sessions }) =>
    expedition.some(({ number }) => sessions.includes(number)),
  )
  const sharers = members.map((member) => {
    const own = facts.bonuses.filter((bonus) => bonus.characterId === member.id)
    const reasons = own.map(({ xp, reason }) => ({ amount: xp, why: reason }))
    const honours = {
      bonuses: reasons,
      expedition: member.present ? venture : undefined,
      milestones: travelled.some((each) => shareIn(each, member.id).gt(0)) ? facts.milestones : [],
    }
    return { ...member, claim: claimOf(rules, divisions, member, honours) }
  })
  return { ...facts, pools, sharers, divisions }
}

/** All who set out are dead, and yet there is treasure that is to come home. */
export function hasNoBearer({ sharers, loot }: Award): boolean {
  const party = sharers.filter(({ present }) => present)
  return loot.length > 0 && party.length > 0 && !party.some(({ alive }) => alive)
}

/** The award that a session is part of, wherever its expedition ends. */
export function awardOf(campaign: Campaign, sessionId: number): Award {
  return gatherAward(campaign, homecomingOf(campaign, sessionOf(campaign, sessionId)))
}
