// The picture on the cover of the campaign's chronicle.
import { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { found, shortText } from '../inputs.ts'

/** The name that `pictures.add` gave, or null for none. */
export const coverChoice = z.object({ picture: shortText.nullable() })

export function coverOf({ store }: Campaign): z.output<typeof coverChoice> {
  return { picture: store.value<string>('SELECT cover FROM campaign') || null }
}

export function setCover(campaign: Campaign, { picture }: z.output<typeof coverChoice>): void {
  const { store } = campaign
  if (picture) found(store.value('SELECT 1 FROM kept_picture WHERE name = ?', picture), 'picture')
  store.update('campaign', 1, { cover: picture ?? '' })
  campaign.describe(
    picture ? 'Chose a cover picture for the chronicle' : 'Removed the chronicle’s cover picture',
  )
}
