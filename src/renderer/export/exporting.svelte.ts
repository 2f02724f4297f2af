import { act } from '../backend/act.ts'
import { deliver } from '../backend/deliver.ts'
import { saveDrafts } from '../backend/drafts.svelte.ts'
import type { Offer } from './formats.ts'

/** The export under way. It goes on while the GM is on other screens. */
class Exporting {
  offer = $state.raw<Offer>()

  async take(offer: Offer): Promise<void> {
    if (this.offer) return
    this.offer = offer
    try {
      await saveDrafts()
      deliver((await act('exports.save', offer.input))?.value.delivery)
    } finally {
      this.offer = undefined
    }
  }
}

export const exporting = new Exporting()
