import { Refusal } from '../../rules/refusal.ts'
import { checkRuleset } from '../../rules/ruleset/check.ts'
import { same } from '../../rules/ruleset/merge.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { backdate } from './backdate.ts'
import { refuseStranding } from './compatibility.ts'
import { placeOf, type Reach } from './reach.ts'
import { midwayRefusal, recountsXp, recountXp } from './recount.ts'

/**
 * Makes a new revision of the rules. `edit` changes a copy in place, and says what it did, for the
 * list of the campaign's changes. Those words are given back.
 */
export function reviseRules(
  campaign: Campaign,
  edit: (rules: Ruleset) => string,
  from: Reach = 'now',
): string {
  const before = campaign.rules
  const copy = structuredClone(before)
  const label = edit(copy)
  const checked = checkRuleset(copy)
  if ('faults' in checked) {
    const message = checked.faults.map((fault) => `${fault.message}.`).join('\n')
    throw new Refusal('invalid', message, checked.faults[0]?.path.join('.'))
  }
  const after = checked.rules
  if (same(after, before)) return label

  const since = placeOf(campaign, from)
  refuseStranding(campaign, after, since)
  const time = campaign.environment.now().getTime()
  const id = campaign.store.insert('ruleset', { label, time, since, body: after })
  if (recountsXp(before, after) && from !== 'start') {
    if (from !== 'now') throw midwayRefusal()
    recountXp(campaign, before, after)
  }
  if (from !== 'now') backdate(campaign, id, from)
  return label
}
