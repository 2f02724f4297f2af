import type { Library } from '../../rules/library/catalogue.ts'
import type { Campaign } from '../campaign.ts'
import { shippedLibrary } from './shipped.ts'

/** What a campaign looks names up in. */
export function libraryOf({ rules }: Campaign): Library {
  return shippedLibrary(rules.id)
}
