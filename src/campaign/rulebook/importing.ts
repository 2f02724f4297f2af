import { z } from 'zod'
import { same } from '../../rules/ruleset/merge.ts'
import { parseRuleset } from '../../rules/ruleset/parse.ts'
import { characterClass, type CharacterClass, type Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { sheetsOf } from '../records/sheets.ts'
import { reaching } from './amending.ts'
import { reviseRules } from './revise.ts'

export const rulesetFile = z.object({
  yaml: z.string(),
  fileName: z.string().trim().min(1).max(255).default('The file'),
  ...reaching,
})

/**
 * The classes that the new rules drop and nobody has. Past rules still offer them, so a correction
 * could yet bring one onto a sheet, and they stay on, archived.
 */
function droppedClasses(campaign: Campaign, imported: Ruleset): CharacterClass[] {
  const sheets = sheetsOf(campaign)
  if (sheets.length === 0) return []
  const taken = sheets.flatMap(({ sheet }) => sheet.classes)
  return campaign.rules.classes
    .filter(({ id }) => !taken.includes(id) && !imported.classes.some((each) => each.id === id))
    .map(({ id, name, hitDie, xp }) =>
      characterClass.parse({ id, name, hitDie, xp, archived: true }),
    )
}

/** Replaces the campaign's rules with those of a file. */
export function importRules(
  campaign: Campaign,
  { yaml, fileName, from }: z.output<typeof rulesetFile>,
): { changed: boolean } {
  const imported = parseRuleset(yaml, fileName)
  imported.classes.push(...droppedClasses(campaign, imported))
  const changed = !same(imported, campaign.rules)
  const replace = (rules: Ruleset): string => {
    for (const key of Object.keys(rules)) Reflect.deleteProperty(rules, key)
    Object.assign(rules, imported)
    return `Imported ${imported.name} from ${fileName}`
  }
  campaign.describe(reviseRules(campaign, replace, from))
  return { changed }
}
