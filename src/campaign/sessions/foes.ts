import { z } from 'zod'
import { foesXp } from '../../rules/awards/worth.ts'
import { ratingText, writeFoe } from '../../rules/lines/foes.ts'
import type { Foe, Rating } from '../../rules/lines/readings.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { lotText } from '../../wording/words.ts'
import { readKnownFoe } from '../bestiary/foe-lines.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../file/store.ts'
import { found, rowId } from '../inputs.ts'
import { meaningsOf, readLines, restate, type LineReading, type Typed } from './lines.ts'
import { rulesFor, sessionOf } from './session.ts'

/** Every way of overcoming a foe earns the same XP. */
const outcome = z.enum(['slain', 'outwitted', 'driven off', 'captured', 'won over'])
export const foeOutcome = z.object({ id: rowId, outcome })

export interface LoggedFoe extends Foe {
  id: number
  sessionId: number
  outcome: z.output<typeof outcome>
}

export interface FoeView {
  /** "6 × goblin". */
  text: string
  rating: string | null
  /** For all of them; null while not yet rated. */
  xp: number | null
}

export function foesWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): LoggedFoe[] {
  return store
    .all<Omit<LoggedFoe, 'rating'> & { rating: string | null }>(
      `SELECT id, session_id AS sessionId, name, count, rating, outcome FROM foe WHERE ${condition} ORDER BY id`,
      ...parameters,
    )
    .map((row) => ({ ...row, rating: fromJson<Rating>(row.rating) }))
}

function foeText({ count, name }: Foe): string {
  return lotText(count, name)
}

export function viewFoe(rules: Ruleset, foe: Foe): FoeView {
  return {
    text: foeText(foe),
    rating: foe.rating && ratingText(foe.rating),
    xp: foesXp(rules, foe),
  }
}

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
