import { Refusal } from '../../rules/refusal.ts'
import { checkRuleset } from '../../rules/ruleset/check.ts'
import { optionName } from '../../rules/ruleset/lookup.ts'
import { applyChange, same } from '../../rules/ruleset/merge.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { sheetsOf, type Adventurer } from '../records/sheets.ts'
import { eventsWithin, type Reach } from './reach.ts'
import { eitherSide, writtenRules } from './revisions.ts'

/** A level replayed under other rules drops a pick that they do not give, and nothing flags it. */
function refuseLostPicks(campaign: Campaign, was: Adventurer[]): void {
  campaign.refold()
  const now = new Map(sheetsOf(campaign).map(({ id, sheet }) => [id, sheet.picks]))
  for (const { id, name, sheet } of was) {
    const lost = sheet.picks.find(
      (pick) => !now.get(id)?.some((kept) => kept.optionId === pick.optionId),
    )
    if (!lost) continue
    const pick = optionName(campaign.rules, lost.optionId)
    const message = `${name} would lose ${pick}, chosen at level ${lost.level}. Apply this from a later session, or change that choice first.`
    throw new Refusal('against-rules', message, 'from')
  }
}

/** An old revision with some changes made in it, in turn. */
function amended(campaign: Campaign, old: Ruleset, changeIds: number[]): Ruleset {
  const carried = changeIds
    .map((id) => eitherSide(campaign, id))
    .reduce<unknown>((rules, { before, after }) => applyChange(before, after, rules), old)
  const checked = checkRuleset(carried)
  if ('rules' in checked) return checked.rules
  const message = `This does not fit the rules as they stood then: ${checked.faults[0]?.message}. It rests on another change, so apply that one from there first.`
  throw new Refusal('against-rules', message, 'from')
}

/**
 * Puts past events under one change, and under no other that was made since they happened: each
 * revision that they are under gets an amended copy. Where a later change holds too, it wins.
 */
export function backdate(campaign: Campaign, changeId: number, from: Reach): void {
  const { store } = campaign
  const sheets = sheetsOf(campaign)
  const later = store.all<{ id: number; since: number }>(
    'SELECT id, since FROM ruleset WHERE id > ? AND since IS NOT NULL ORDER BY id',
    changeId,
  )
  const events = eventsWithin(campaign, from).map((event) => ({
    ...event,
    changeIds: [changeId, ...later.filter(({ since }) => since <= event.at).map(({ id }) => id)],
  }))
  for (const alike of Map.groupBy(events, (e) => `${e.revision} ${e.changeIds}`).values()) {
    if (!alike[0]) continue
    const { revision, changeIds } = alike[0]
    const amends = store.value('SELECT amends_id FROM ruleset WHERE id = ?', revision) ?? revision
    if (amends >= changeId) continue
    const old = writtenRules(campaign, revision)
    const body = amended(campaign, old, changeIds)
    if (same(body, old)) continue
    const ruleset_id = store.insert('ruleset', { amends_id: amends, body })
    for (const { id } of alike) store.update('event', id, { ruleset_id })
  }
  refuseLostPicks(campaign, sheets)
}
