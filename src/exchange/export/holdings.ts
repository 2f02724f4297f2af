import type { Audience } from '../../campaign/players/audience.ts'
import { itemOf } from '../../campaign/records/items.ts'
import { truthOf } from '../../campaign/treasury/appraisal.ts'
import { allHoldings } from '../../campaign/treasury/holdings.ts'

interface ItemRecord {
  name: string
  quantity: number
  magic: boolean
  /** Of the whole quantity. */
  value: number | null
  /** Its true name and the true value of one, for the GM only. */
  truly?: string
}

export interface HoldingRecord {
  holder: string
  coins: string
  /** Coins and valued items. */
  worth: number
  items: ItemRecord[]
}

function truly({ campaign }: Audience, itemId: number): string | undefined {
  const { name, value } = truthOf(campaign.rules, itemOf(campaign, itemId))
  return [name, value && `${value} each`].filter(Boolean).join(', ') || undefined
}

export function holdingsFor(audience: Audience): HoldingRecord[] {
  return allHoldings(audience.campaign).holders.map(({ name, coinText, worth, items }) => ({
    holder: name,
    coins: coinText,
    worth: worth.value,
    items: items.map(({ id, name, quantity, magic, value }) => ({
      name,
      quantity,
      magic,
      value: value?.value ?? null,
      truly: truly(audience, id),
    })),
  }))
}
