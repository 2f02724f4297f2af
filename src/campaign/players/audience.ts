import { moneyText } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { forPlayers } from '../notes/for-players.ts'
import { itemOf } from '../records/items.ts'
import { veiled } from '../records/redact.ts'
import { secretOf } from '../treasury/appraisal.ts'

/** A campaign as the GM or the players may know it. PDFs and exports both ask here. */
export interface Audience {
  /** For players, no text that is read from it has its secrets. */
  campaign: Campaign
  isGm: boolean
  /** As much of a text as they may read. */
  prose(markdown: string): string
  /** Of one of an item, while it differs from what the players know. */
  trueValue(itemId: number): string | undefined
}

export function audienceOf(campaign: Campaign, isGm: boolean): Audience {
  return {
    campaign: isGm ? campaign : veiled(campaign),
    isGm,
    prose: (text) => (isGm || !text ? text : forPlayers(campaign, text)),
    trueValue(itemId) {
      const price = isGm && secretOf(campaign.rules, itemOf(campaign, itemId))
      return price ? moneyText(campaign.rules, price) : undefined
    },
  }
}
