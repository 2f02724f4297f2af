import { viewAward, type AwardView } from '../awards/view.ts'
import type { Campaign } from '../campaign.ts'
import { treasureContext } from '../sessions/takers.ts'
import { linesWhere, plannedFinds, plannedFoe, type PlannedLine } from './lines.ts'
import { sessionInPlay } from './next-session.ts'
import { logLines } from './using.ts'

/** The award if the party won all that is waiting in the plan. Null in a game without XP. */
export function worthOfPlan(campaign: Campaign): AwardView | null {
  if (campaign.rules.advancement.by !== 'xp') return null
  const context = treasureContext(campaign)
  const isReadable = (planned: PlannedLine): boolean =>
    planned.kind === 'foes'
      ? plannedFoe(campaign, planned) !== undefined
      : plannedFinds(context, planned.line).length > 0
  const lines = linesWhere(
    campaign,
    'part_id IN (SELECT id FROM plan_part WHERE session_id IS NULL)',
  )
  let sessionId = 0
  return campaign.rehearse(
    () => {
      sessionId = sessionInPlay(campaign).id
      logLines(campaign, sessionId, lines.filter(isReadable), { roll: false })
    },
    () => viewAward(campaign, { sessionId }),
  )
}
