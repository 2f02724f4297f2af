import { upgradeChanges } from '../../campaign/corrections/upgrades.ts'
import type { App } from '../app.ts'

export function hasUpgradeChanges({ campaign }: App): boolean {
  return upgradeChanges(campaign).length > 0
}
