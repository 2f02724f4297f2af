import type { Campaign } from '../campaign/campaign.ts'
import { forPlayers } from '../campaign/notes/for-players.ts'
import { audienceOf, type Audience } from '../campaign/players/audience.ts'
import type { Episode } from '../campaign/story/career.ts'
import { parseMarkdown, type Block } from '../markdown/document.ts'
import { firstLineOf } from '../markdown/excerpt.ts'
import { linksIn } from '../markdown/links.ts'
import type { XpLine } from '../rules/awards/claim.ts'
import { sumOf } from '../rules/exact.ts'
import { signed } from '../wording/words.ts'
import { withinMargins } from './nesting.ts'
import type { Edition } from './report.ts'

/** A line of small print. */
export interface Remark {
  text: string
  secret: boolean
}

/** Remarks that anyone may read, from whichever of these there are. */
export function told(...texts: (string | false)[]): Remark[] {
  return texts.flatMap((text) => (text ? { text, secret: false } : []))
}

/** What one document's readers may know. Everything that can hold a secret goes through here. */
export class Reader {
  /** As they may know it. A document reads from no other. */
  readonly campaign: Campaign
  readonly isGm: boolean
  /** What the prose so far shows and links to. A picture within a secret is not among a player's. */
  readonly pictures = new Set<string>()
  readonly links = new Set<string>()
  readonly #audience: Audience
  readonly #whole: Campaign

  constructor(campaign: Campaign, edition: Edition) {
    this.#whole = campaign
    this.isGm = edition === 'gm'
    this.#audience = audienceOf(campaign, this.isGm)
    this.campaign = this.#audience.campaign
  }

  prose(markdown: string): Block[] {
    if (markdown === '') return []
    const text = this.#audience.prose(markdown)
    for (const { picture, target } of linksIn(text)) {
      const found = picture ? this.pictures : this.links
      found.add(target)
    }
    return withinMargins(parseMarkdown(text))
  }

  /** A text's first line, without its secrets in either edition. */
  opening(markdown: string): string {
    return firstLineOf(forPlayers(this.#whole, markdown))[0]?.text ?? ''
  }

  sees({ shared }: { shared: boolean }): boolean {
    return shared || this.isGm
  }

  /** The XP that the GM gave or took for reasons of their own. */
  awarded(lines: Pick<XpLine, 'amount' | 'why'>[]): Remark[] {
    if (this.isGm) return this.reasons(lines)
    const xp = sumOf(lines, (line) => line.amount)
    return told(xp !== 0 && `Includes ${signed(xp)} XP from the GM`)
  }

  reasons(lines: Pick<XpLine, 'amount' | 'why'>[]): Remark[] {
    return this.#secrets(lines.map(({ amount, why }) => `${signed(amount)} XP: ${why}`))
  }

  overrules({ overrules = [] }: Episode): Remark[] {
    return this.#secrets(overrules.map((why) => `Overruled: ${why}`))
  }

  /** Of one of the item, while it differs from what the players know. */
  trueValue(itemId: number | null): Remark[] {
    const price = itemId && this.#audience.trueValue(itemId)
    return this.#secrets(price ? [`True value of one: ${price}`] : [])
  }

  #secrets(texts: string[]): Remark[] {
    return this.isGm ? texts.map((text) => ({ text, secret: true })) : []
  }
}
