import type { Campaign } from '../../campaign/campaign.ts'
import { chapterStart } from '../../campaign/records/order.ts'
import { sessionsAttended } from '../../campaign/records/sessions.ts'
import type { Career } from '../../campaign/story/career.ts'
import { careerOf } from '../../campaign/story/turns.ts'

/** Characters as they stood at the end of a session's chapter. Each is folded once. */
export class Careers {
  readonly #campaign: Campaign
  readonly #chapter: number
  readonly #folded = new Map<number, Career>()
  readonly #firsts = new Map<number, number | undefined>()

  constructor(campaign: Campaign, chapter: number) {
    this.#campaign = campaign
    this.#chapter = chapter
  }

  of(id: number): Career {
    const career =
      this.#folded.get(id) ?? careerOf(this.#campaign, id, chapterStart(this.#chapter + 1))
    this.#folded.set(id, career)
    return career
  }

  /** The number of the first session that they were at. */
  firstSessionOf(id: number): number | undefined {
    if (!this.#firsts.has(id)) this.#firsts.set(id, sessionsAttended(this.#campaign, id)[0])
    return this.#firsts.get(id)
  }

  asOf(chapter: number): Careers {
    return chapter === this.#chapter ? this : new Careers(this.#campaign, chapter)
  }
}
