import { overlay } from '../navigation/overlay.svelte.ts'
import { go } from '../navigation/router.svelte.ts'
import type { Href } from '../ui/types.ts'
import type { Picked } from './picking.ts'

/** What the GM means to import. It waits here for the screen to take it. */
class Offer {
  files = $state.raw<Promise<Picked[]>>()
}

export const offer = new Offer()

export function offerFiles(files: Picked[] | Promise<Picked[]>): void {
  offer.files = Promise.resolve(files)
  go('#/import')
}

let awaitsCampaign = false

/** With no campaign open, an import begins by making one. */
export function importIntoNewCampaign(): void {
  awaitsCampaign = true
  overlay.shown = 'new-campaign'
}

/** Where a campaign that has just been opened starts. */
export function firstPlace(): Href {
  const place = awaitsCampaign ? '#/import' : '#/'
  awaitsCampaign = false
  return place
}
