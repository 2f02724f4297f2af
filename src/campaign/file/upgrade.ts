import type { Campaign } from '../campaign.ts'
import { keepUpgradeChanges } from '../corrections/upgrades.ts'
import { refoldAll } from '../folds/refold.ts'
import { keepDataPictures } from '../notes/data-pictures.ts'
import { FORMAT, formatOf, migrate } from './migrations.ts'

/**
 * Brings a campaign to today's format, and works its figures out afresh. It gets no commit id, so
 * two computers that each upgrade one version still hold the same version.
 */
export function upgrade(campaign: Campaign): Campaign {
  const { db } = campaign.store
  if (formatOf(db) < FORMAT) {
    migrate(db, FORMAT, () => {
      keepDataPictures(campaign)
      keepUpgradeChanges(campaign, FORMAT, () => refoldAll(campaign))
    })
  }
  return campaign
}
