import type { Campaign } from '../../campaign/campaign.ts'
import { rulesFor, type Session } from '../../campaign/records/sessions.ts'
import { FATE_NAMES, lootAsOf, type PastLoot } from '../../campaign/sessions/as-ended.ts'
import { earningsOf } from '../../rules/awards/earnings.ts'
import type { Remark, ReportContext } from '../context.ts'
import { dotted } from '../report.ts'

export interface TreasureRow {
  text: string
  note: string
  fate: string
  value: string
  lost: boolean
  remarks: Remark[]
}

function noteOn(loot: PastLoot, forXp: boolean): string {
  return dotted(
    loot.each && `${loot.each} each`,
    loot.rates && `at ${loot.rates}`,
    loot.magic && 'magic',
    forXp && loot.value && !loot.earnsXp && 'earns no XP',
    loot.foundIn !== null && `found in session ${loot.foundIn}`,
  )
}

export function treasureOf(
  campaign: Campaign,
  session: Session,
  context: ReportContext,
  withCarried: boolean,
): TreasureRow[] {
  const earns = earningsOf(rulesFor(campaign, session))
  return lootAsOf(campaign, session, withCarried).map((loot) => ({
    text: loot.text,
    note: noteOn(loot, earns.treasure),
    fate: loot.fate === 'home' && loot.holder ? `To ${loot.holder}` : FATE_NAMES[loot.fate],
    value: loot.value?.text ?? (loot.magic || !earns.treasure ? '–' : 'not yet valued'),
    lost: loot.fate === 'lost',
    remarks: context.truth(loot.itemId),
  }))
}
