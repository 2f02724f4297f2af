// A planned line holds its own rating, so that it outlives its monster. This keeps the two in step.
import type { z } from 'zod'
import { isSameRating, ratingOf } from '../../rules/library/foes.ts'
import { writeFoe } from '../../rules/lines/foes/fields.ts'
import { ratingText } from '../../rules/lines/foes/ratings.ts'
import { editMonster, monsterIfAny, type monsterEdit } from '../bestiary/monsters.ts'
import type { Campaign } from '../campaign.ts'
import { fightOf } from './fight-state.ts'
import { linesWhere, plannedFoe, type PlannedFoe, type PlannedLine } from './lines.ts'

/** The bestiary's rating of a line's monster, if the line has another. */
export function ratingInBestiary(
  campaign: Campaign,
  { monsterId }: PlannedLine,
  { foe }: PlannedFoe,
): string | null {
  const monster = monsterIfAny(campaign, monsterId)
  const rating = monster && ratingOf(campaign.rules, monster)
  return rating && !isSameRating(rating, foe.rating) ? ratingText(rating) : null
}

/**
 * Makes a change to a monster, and with it to the lines still to be played that had its rating. A
 * fight under way has its foes already, so its lines stay as they are.
 */
export function withPlanFollowing(campaign: Campaign, monsterId: number, change: () => void): void {
  const ratingNow = (): ReturnType<typeof ratingOf> => {
    const monster = monsterIfAny(campaign, monsterId)
    return monster ? ratingOf(campaign.rules, monster) : null
  }
  const before = ratingNow()
  const waiting = 'monster_id = ? AND (SELECT session_id FROM plan_part WHERE id = part_id) IS NULL'
  const following = linesWhere(campaign, waiting, monsterId).flatMap((line) => {
    const planned = fightOf(campaign, line.partId) ? undefined : plannedFoe(campaign, line)
    return planned && isSameRating(planned.foe.rating, before) ? { id: line.id, ...planned } : []
  })
  change()
  const rating = ratingNow()
  if (isSameRating(rating, before)) return
  for (const { id, foe, stats } of following) {
    const line = writeFoe({ ...foe, rating }, stats)
    campaign.store.update('plan_line', id, { line, typed: line })
  }
}

export function editMonsterAndPlan(campaign: Campaign, edit: z.output<typeof monsterEdit>): void {
  withPlanFollowing(campaign, edit.id, () => editMonster(campaign, edit))
}
