import { rulesetSchema, type Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'

/** A revision as it was made, without the later classes and coins that `rulesAt` lends it. */
export function writtenRules({ store }: Campaign, revision: number): Ruleset {
  return rulesetSchema.parse(
    fromJson(store.value<string>('SELECT body FROM ruleset WHERE id = ?', revision)),
  )
}

/** The rules on either side of a change. */
export function eitherSide(campaign: Campaign, id: number): { before: Ruleset; after: Ruleset } {
  const previous = campaign.store.value(
    'SELECT max(id) FROM ruleset WHERE amends_id IS NULL AND id < ?',
    id,
  )
  return { before: writtenRules(campaign, previous ?? id), after: writtenRules(campaign, id) }
}
