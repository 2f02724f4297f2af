import { blankSheet, type Sheet } from '../../rules/advancement/sheet.ts'
import { creditClaim, tallyClaim, type Claim, type XpLine } from '../../rules/awards/claim.ts'
import type { Role } from '../../rules/awards/divide.ts'
import { awardSettled } from '../awards/events.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../file/store.ts'
import { eventsWhere, type StoryEvent } from '../story/events.ts'
import type { FlagKind } from '../story/flags.ts'
import { kindOf } from '../story/kinds.ts'

export const STATUSES = ['active', 'away', 'retired', 'dead'] as const
export type Status = (typeof STATUSES)[number]

interface Placed {
  eventId: number
  at: number
}

/** A turn in a character's story, in words: a level and what it brought, a death. */
export interface Episode extends Placed {
  kind: string
  title: string
  details: string[]
  /** The GM's reasons for overruling the rules. Not for players. */
  overrules?: string[]
  /** The level that was reached, where one was. */
  level?: number
}

/** A character's events folded in story order: where they stand, and how they got there. */
export class Career {
  sheet: Sheet = blankSheet()
  xp = 0
  role: Role = 'pc'
  employerId: number | null = null
  apprentice = false
  status: Status = 'active'
  readonly xpLines: (Placed & XpLine & { total: number })[] = []
  readonly episodes: Episode[] = []
  readonly flags: { eventId: number; kind: FlagKind; message: string }[] = []

  gainXp({ id, at }: Pick<StoryEvent, 'id' | 'at'>, line: XpLine): void {
    const amount = Math.max(line.amount, 0 - this.xp)
    this.xp += amount
    this.xpLines.push({ ...line, eventId: id, at, amount, total: this.xp })
  }

  /** Takes what an award owes. The settle panel's preview does the same to a career not yet settled. */
  collect(award: Pick<StoryEvent, 'id' | 'at' | 'rules'>, claim: Claim): void {
    for (const line of creditClaim(award.rules, claim, this.sheet, this.xp))
      this.gainXp(award, line)
    this.sheet = tallyClaim(this.sheet, claim)
    for (const milestone of claim.milestones) {
      this.note({ ...award, kind: 'milestone' }, { title: `Milestone: ${milestone}`, details: [] })
    }
  }

  note(
    { id, at, kind }: Pick<StoryEvent, 'id' | 'at' | 'kind'>,
    episode: Omit<Episode, keyof Placed | 'kind'>,
  ): void {
    this.episodes.push({ ...episode, eventId: id, at, kind })
  }

  flag(event: StoryEvent, kind: FlagKind, message: string): void {
    this.flags.push({ eventId: event.id, kind, message })
  }
}

/** One thing that befell a character: an event of their own, or an award that they shared in. */
interface Turn {
  at: number
  kind: string
  apply(career: Career): void
}

/** In story order, up to a place. */
export function turnsOf(campaign: Campaign, characterId: number, before = Infinity): Turn[] {
  const own = eventsWhere(campaign, 'character_id = ? AND at < ?', characterId, before).map(
    (event) => ({
      at: event.at,
      kind: event.kind,
      apply: (career: Career) => kindOf(event).advance?.(career, event),
    }),
  )
  const awards = campaign.store
    .all<{ id: number; at: number; revision: number; claim: string }>(
      `SELECT e.id, e.at, e.ruleset_id AS revision, c.claim
       FROM derived_claim c JOIN event e ON e.id = c.event_id WHERE c.character_id = ? AND e.at < ?`,
      characterId,
      before,
    )
    .map(({ id, at, revision, claim }) => ({
      at,
      kind: awardSettled.kind,
      apply: (career: Career) =>
        career.collect({ id, at, rules: campaign.rulesAt(revision) }, fromJson<Claim>(claim)),
    }))
  return [...own, ...awards].sort((a, b) => a.at - b.at)
}

/** A character as they stood just before a place in the story or, with none given, today. */
export function careerOf(campaign: Campaign, characterId: number, before = Infinity): Career {
  const career = new Career()
  for (const turn of turnsOf(campaign, characterId, before)) turn.apply(career)
  return career
}
