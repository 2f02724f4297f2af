import { progressOf, type Progress } from '../../rules/advancement/progress.ts'
import { classText, titleOf } from '../../rules/advancement/sheet-view.ts'
import { isAdjustment, type XpLine } from '../../rules/awards/claim.ts'
import { dueTo, usualShares, xpKept, type Role } from '../../rules/awards/divide.ts'
import { toExact, type Exact, type Fraction } from '../../rules/exact.ts'
import { heapOf, type Heap } from '../../rules/money.ts'
import { mixed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { memberOf } from '../party/roster.ts'
import { awardPlace } from '../records/order.ts'
import type { Award, Sharer } from '../story/award.ts'
import type { Career } from '../story/career.ts'
import { careerOf } from '../story/turns.ts'

export interface ShareView {
  /** "1/2", for editing, and "½", for reading. */
  exact: Exact
  text: string
  /** Set by the GM, not by the rules. */
  edited: boolean
  /** What the rules would give. */
  usual: Exact
}

export interface SharerView {
  id: number
  accountId: number
  name: string
  role: Role
  alive: boolean
  present: boolean
  classText: string
  title: string | null
  xpShare: ShareView
  coinShare: ShareView
  /** "½", if they keep only a part of their share of the XP. */
  xpKept: string | null
  /** All the XP that the award brings them, and the lines that make it up. */
  xp: number
  lines: XpLine[]
  /** Those of the lines by which the rules adjust their share. */
  adjustments: XpLine[]
  /** How many of the award's milestones are theirs. */
  milestones: number
  /** Just after the award. */
  progress: Progress
  /** The level that the award brings within reach, if it brings one. */
  reaches: number | null
  reachesTitle: string | null
  levelToday: number
  /** Levels that they have yet to take, today. */
  levelsWaiting: number
  coins: Heap
}

/** A character just after an award, settled or not, with how far they had come and what it added. */
export function throughAward(
  campaign: Campaign,
  { rules, session, sharers }: Award,
  id: number,
): { career: Career; before: Progress; lines: XpLine[] } {
  const at = awardPlace(session.number)
  const career = careerOf(campaign, id, at)
  const before = progressOf(rules, career.sheet, career.xp)
  const earlierLines = career.xpLines.length
  const claim = sharers.find((sharer) => sharer.id === id)?.claim
  if (claim) career.collect({ id: session.awardId ?? 0, at, rules }, claim)
  return { career, before, lines: career.xpLines.slice(earlierLines) }
}

function viewShare(own: Fraction | undefined, usual: Fraction): ShareView {
  return {
    exact: toExact(own ?? usual),
    text: mixed(own ?? usual),
    edited: own !== undefined,
    usual: toExact(usual),
  }
}

export function viewSharer(campaign: Campaign, award: Award, sharer: Sharer): SharerView {
  const { rules, divisions, pools } = award
  const { id, name, role, alive, present } = sharer
  const { career, before, lines } = throughAward(campaign, award, id)
  const progress = progressOf(rules, career.sheet, career.xp)
  const found =
    rules.awards.expeditions === 'by-attendance' && pools.some((pool) => pool.attended.includes(id))
  const usual = usualShares(rules, sharer, present || found)
  const { accountId, level: levelToday, levelsWaiting } = memberOf(campaign, id)
  const kept = xpKept(rules, sharer)
  const reaches = progress.earned > Math.max(before.earned, progress.level) ? progress.earned : null
  return {
    id,
    accountId,
    name,
    role,
    alive,
    present,
    classText: classText(rules, career.sheet),
    title: titleOf(rules, career.sheet),
    xpKept: kept.equals(1) ? null : mixed(kept),
    xpShare: viewShare(sharer.xpShare, usual.xp),
    coinShare: viewShare(sharer.coinShare, usual.coin),
    xp: progress.xp - before.xp,
    lines,
    adjustments: lines.filter((line) => isAdjustment(line, sharer.claim)),
    milestones: sharer.claim.milestones.length,
    progress,
    reaches,
    reachesTitle: (reaches && rules.levels[reaches - 1]?.title) || null,
    levelToday,
    levelsWaiting,
    coins: heapOf(rules, dueTo(divisions, id).coins),
  }
}
