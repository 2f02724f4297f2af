import { z } from 'zod'
import { writeFoe } from '../../rules/lines/foes.ts'
import type { Foe } from '../../rules/lines/readings.ts'
import { readKnownFoe } from '../bestiary/foe-lines.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import {
  foesWhere,
  foeText,
  outcome,
  viewFoe,
  type FoeView,
  type LoggedFoe,
} from '../records/foes.ts'
import { rulesFor, sessionOf } from '../records/sessions.ts'
import { meaningsOf, readLines, restate, type LineReading, type Typed } from './lines.ts'

export const foeOutcome = z.object({ id: rowId, outcome })

function foeOf(campaign: Campaign, id: number): LoggedFoe & { where: string } {
  const foe = found(foesWhere(campaign, 'id = ?', id)[0], 'foe')
  return { ...foe, where: `session ${sessionOf(campaign, foe.sessionId).number}` }
}

function readingsIn(campaign: Campaign, sessionId: number, text: string): LineReading<Foe>[] {
  const rules = rulesFor(campaign, sessionOf(campaign, sessionId))
  return readLines(text, (line) => readKnownFoe(campaign, rules, line))
}

export function readFoes(
  campaign: Campaign,
  { sessionId, text }: Typed<'sessionId'>,
): LineReading<FoeView>[] {
  const rules = rulesFor(campaign, sessionOf(campaign, sessionId))
  return readingsIn(campaign, sessionId, text).map((reading) =>
    restate(reading, (foe) => viewFoe(rules, foe)),
  )
}

export function addFoes(
  campaign: Campaign,
  { sessionId, text }: Typed<'sessionId'>,
): { ids: number[] } {
  const foes = meaningsOf(readingsIn(campaign, sessionId, text))
  const what = foes.length === 1 && foes[0] ? foeText(foes[0]) : `${foes.length} lines of foes`
  campaign.describe(`Added ${what} to session ${sessionOf(campaign, sessionId).number}`)
  return { ids: foes.map((foe) => campaign.store.insert('foe', { session_id: sessionId, ...foe })) }
}

export function rewriteFoe(campaign: Campaign, { id, text }: Typed<'id'>): void {
  const was = foeOf(campaign, id)
  const [first, ...more] = meaningsOf(readingsIn(campaign, was.sessionId, text))
  campaign.store.update('foe', id, { ...first })
  for (const foe of more) campaign.store.insert('foe', { session_id: was.sessionId, ...foe })
  campaign.describe(`Changed ${foeText(was)} to “${writeFoe(foeOf(campaign, id))}” in ${was.where}`)
}

export function setOutcome(campaign: Campaign, input: z.output<typeof foeOutcome>): void {
  campaign.describe(`Marked ${foeText(foeOf(campaign, input.id))} as ${input.outcome}`)
  campaign.store.update('foe', input.id, { outcome: input.outcome })
}

export function removeFoe(campaign: Campaign, { id }: { id: number }): void {
  const foe = foeOf(campaign, id)
  campaign.store.remove('foe', id)
  campaign.describe(`Removed ${foeText(foe)} from ${foe.where}`)
}
