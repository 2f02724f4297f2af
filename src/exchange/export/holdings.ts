import type { Audience } from '../../campaign/players/audience.ts'
import { trueValueText } from '../../campaign/treasury/appraisal.ts'
import { allHoldings } from '../../campaign/treasury/holdings.ts'

export interface HoldingRecord {
  holder: string
  coins: string
  /** Coins and valued items. */
  worth: number
  /** `value` is for the whole quantity. `truly` is the true value of one, for the GM only. */
  items: { name: string; quantity: number; magic: boolean; value: number | null; truly?: string }[]
}

export function holdingsFor({ campaign }: Audience): HoldingRecord[] {
  return allHoldings(campaign).holders.map(({ name, coinText, worth, items }) => ({
    holder: name,
    coins: coinText,
    worth: worth.value,
    items: items.map(({ id, name, quantity, magic, value }) => ({
      name,
      quantity,
      magic,
      value: value?.value ?? null,
      truly: trueValueText(campaign, id),
    })),
  }))
}
