import type { Sheet } from '../../rules/advancement/sheet.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { found } from '../inputs.ts'
import { STILL_ADVENTURING, type Status } from './status.ts'

/** A character as the last fold left them, with nothing worked out for show. */
export interface Adventurer {
  id: number
  name: string
  status: Status
  xp: number
  levelsWaiting: number
  sheet: Sheet
}

function adventurersWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): Adventurer[] {
  return store
    .all<Omit<Adventurer, 'sheet'> & { sheet: string }>(
      `SELECT c.id, c.name, s.status, s.xp, s.levels_waiting AS levelsWaiting, s.sheet
       FROM derived_standing s JOIN character c ON c.id = s.character_id
       WHERE ${condition} ORDER BY c.id`,
      ...parameters,
    )
    .map((row) => ({ ...row, sheet: fromJson<Sheet>(row.sheet) }))
}

export function sheetsOf(campaign: Campaign): Adventurer[] {
  return adventurersWhere(campaign, '1')
}

/** Those who have neither died nor retired. */
export function stillAdventuring(campaign: Campaign): Adventurer[] {
  return adventurersWhere(campaign, `s.status IN ${STILL_ADVENTURING}`)
}

export function sheetOf(campaign: Campaign, characterId: number): Sheet {
  return found(adventurersWhere(campaign, 'c.id = ?', characterId)[0], 'character').sheet
}
