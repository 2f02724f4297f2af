import { spellSlots } from '../advancement/sheet-view.ts'
import type { Sheet } from '../advancement/sheet.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { RuledJob } from './schema.ts'

/** The highest rank at which someone can take up a job; 0 if they cannot at all. */
export function highestRank(rules: Ruleset, sheet: Sheet, { per }: RuledJob): number {
  if (!per?.castable) return per?.most ?? 1
  const tiers = sheet.classes.map((id) => spellSlots(rules, sheet, id).length)
  return Math.min(per.most, Math.max(0, ...tiers))
}
