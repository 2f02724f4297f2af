import type { z } from 'zod'
import { statsText, type Stats } from '../../rules/lines/foe-stats.ts'
import { statsIn, writeFoe } from '../../rules/lines/foes.ts'
import type { Find, Foe } from '../../rules/lines/readings.ts'
import { readTreasure, writeTreasure } from '../../rules/lines/treasure.ts'
import { Refusal } from '../../rules/refusal.ts'
import { monsterFor, readKnownFoe } from '../bestiary/foe-lines.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { viewFind, type FindView } from '../records/finds.ts'
import { viewFoe, type FoeView } from '../records/foes.ts'
import { meaningsOf, readLines, restate, typedLine, type LineReading } from '../sessions/lines.ts'
import { partName, partOf } from './parts.ts'

export const plannedLines = typedLine.omit({ id: true }).extend({ partId: rowId })

export interface PlannedLine {
  id: number
  partId: number
  kind: 'foes' | 'loot'
  line: string
  monsterId: number | null
}

/** Its stats are those typed on its line, which win over the bestiary's. */
export interface PlannedFoe {
  foe: Foe
  stats: Stats
}

type Typed = { text: string }

export function linesWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): PlannedLine[] {
  return store.all(
    `SELECT id, part_id AS partId, kind, line, monster_id AS monsterId FROM plan_line
     WHERE ${condition} ORDER BY id`,
    ...parameters,
  )
}

export function plannedLine(campaign: Campaign, id: number): PlannedLine | undefined {
  return linesWhere(campaign, 'id = ?', id)[0]
}

export function linesOf(
  campaign: Campaign,
  partId: number,
  kind: PlannedLine['kind'],
): PlannedLine[] {
  return linesWhere(campaign, 'part_id = ? AND kind = ?', partId, kind)
}

export function foeReadings(campaign: Campaign, text: string): LineReading<PlannedFoe>[] {
  return readLines(text, (line) => readKnownFoe(campaign, campaign.rules, line)).map((reading) =>
    restate(reading, (foe) => ({ foe, stats: statsIn(reading.line) })),
  )
}

/** Its text has its stats: "2 × drones (HP 10)". */
export function viewPlannedFoe({ rules }: Campaign, { foe, stats }: PlannedFoe): FoeView {
  const view = viewFoe(rules, foe)
  const figures = statsText(stats)
  return figures ? { ...view, text: `${view.text} (${figures})` } : view
}

export function findReadings({ rules }: Campaign, text: string): LineReading<Find[]>[] {
  return readLines(text, (line) => readTreasure(rules, line))
}

export function readPlannedFoes(campaign: Campaign, { text }: Typed): LineReading<FoeView>[] {
  return foeReadings(campaign, text).map((reading) =>
    restate(reading, (planned) => viewPlannedFoe(campaign, planned)),
  )
}

export function readPlannedLoot(campaign: Campaign, { text }: Typed): LineReading<FindView[]>[] {
  return findReadings(campaign, text).map((reading) =>
    restate(reading, (finds) => finds.map((find) => viewFind(campaign.rules, find))),
  )
}

/** A row for each foe or find in what was typed. */
function rowsFor(
  campaign: Campaign,
  kind: PlannedLine['kind'],
  text: string,
): { line: string; monster_id?: number }[] {
  const { rules } = campaign
  if (kind === 'loot') {
    const finds = meaningsOf(findReadings(campaign, text)).flat()
    return finds.map((find) => ({ line: writeTreasure(rules, find) }))
  }
  return meaningsOf(foeReadings(campaign, text)).map(({ foe, stats }) => ({
    line: writeFoe(foe, stats),
    monster_id: monsterFor(campaign, rules, foe)?.id,
  }))
}

export function planLines(
  campaign: Campaign,
  kind: PlannedLine['kind'],
  { partId, text }: z.output<typeof plannedLines>,
): { ids: number[] } {
  const part = partOf(campaign, partId)
  if (part.kind === 'scene' || (kind === 'foes' && part.kind === 'parcel'))
    throw new Refusal('invalid', `A ${part.kind} holds no ${kind}. Add an encounter.`, 'partId')
  const rows = rowsFor(campaign, kind, text)
  const what = rows.length === 1 ? rows[0]?.line : `${rows.length} lines`
  campaign.describe(`Added ${what} to ${partName(part)} in the plan`)
  return {
    ids: rows.map((row) => campaign.store.insert('plan_line', { part_id: partId, kind, ...row })),
  }
}

function lineOf(campaign: Campaign, id: number): PlannedLine {
  return found(linesWhere(campaign, 'id = ?', id)[0], 'planned line')
}

export function rewriteLine(campaign: Campaign, { id, text }: z.output<typeof typedLine>): void {
  const { partId, kind, line } = lineOf(campaign, id)
  const [first, ...more] = rowsFor(campaign, kind, text)
  campaign.store.update('plan_line', id, { ...first, monster_id: first?.monster_id ?? null })
  for (const row of more) campaign.store.insert('plan_line', { part_id: partId, kind, ...row })
  campaign.describe(`Changed ${line} to “${first?.line}” in the plan`)
}

export function removeLine(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Removed ${lineOf(campaign, id).line} from the plan`)
  campaign.store.remove('plan_line', id)
}
