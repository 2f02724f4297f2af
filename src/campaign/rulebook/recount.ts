import { startingXp } from '../../rules/advancement/progress.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { record } from '../records/events.ts'
import { sheetsOf } from '../records/sheets.ts'

function isTotal({ advancement }: Ruleset): boolean {
  return advancement.by === 'xp' && advancement.xpOnLevel === 'kept'
}

/** Whether the XP that characters hold would mean something else under the new rules. */
export function recountsXp(before: Ruleset, after: Ruleset): boolean {
  return after.advancement.by === 'xp' && isTotal(before) !== isTotal(after)
}

export function midwayRefusal(): Refusal {
  return new Refusal(
    'against-rules',
    'This changes what the XP on a sheet means, so it holds either from now on or from the start.',
    'from',
  )
}

/** Leaves each character as far into their level as they were, on a line of their XP that says so. */
export function recountXp(campaign: Campaign, before: Ruleset, after: Ruleset): void {
  const reason = isTotal(after) ? 'XP now counts past levels' : 'XP no longer counts past levels'
  for (const { id, sheet, xp: held } of sheetsOf(campaign)) {
    const [classId] = sheet.classes
    const start = (rules: Ruleset): number => startingXp(rules, classId, sheet.classes.length)
    // XP from before the game used milestones is still on the sheet, and is only topped up.
    const xp =
      before.advancement.by === 'xp'
        ? start(after) - start(before)
        : Math.max(0, start(after) - held)
    if (xp !== 0) record(campaign, 'xp', { xp, reason }, { characterId: id })
  }
}
