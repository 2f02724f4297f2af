import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { differenceOf, stateOf, type Difference, type State } from './consequences.ts'
import { everyone } from './touched.ts'

/** Who gained and lost when the campaign's figures were worked out afresh for a format. */
export interface UpgradeChanges extends Difference {
  format: number
}

/** Undefined if they are damaged. The fold mends that, so it must not stop an upgrade. */
function storedFigures(campaign: Campaign): State | undefined {
  try {
    return stateOf(campaign, everyone(campaign.store))
  } catch (error) {
    // SQLite may have rolled the upgrade's transaction back.
    if ((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_')) throw error
    return undefined
  }
}

/** Runs `refold`, and keeps whatever it moved for the GM to read. */
export function keepUpgradeChanges(campaign: Campaign, format: number, refold: () => void): void {
  const before = storedFigures(campaign)
  refold()
  const after = before && storedFigures(campaign)
  if (!before || !after) return
  const { fortunes, flags: shifts } = differenceOf(campaign, { before, after })
  // A flag that is only worded anew is no news.
  const flags = shifts.filter(({ turn }) => turn !== 'stays')
  if (fortunes.length + flags.length === 0) return
  campaign.store.insert('kept_upgrade', { format, changes: { fortunes, flags } })
}

/** Oldest first, and empty unless an upgrade moved something that has not been dismissed. */
export function upgradeChanges({ store }: Campaign): UpgradeChanges[] {
  return store
    .all<{ format: number; changes: string }>('SELECT * FROM kept_upgrade ORDER BY format')
    .map(({ format, changes }) => ({ format, ...fromJson<Difference>(changes) }))
}

export function dismissUpgradeChanges({ store }: Campaign): void {
  store.run('DELETE FROM kept_upgrade')
}
