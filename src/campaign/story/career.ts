import { blankSheet, type Sheet } from '../../rules/advancement/sheet.ts'
import { creditClaim, tallyClaim, type Claim, type XpLine } from '../../rules/awards/claim.ts'
import type { Role } from '../../rules/awards/divide.ts'
import { datedIfAny, type Almanac } from '../records/almanac.ts'
import type { StoryEvent } from '../records/events.ts'
import type { FlagKind } from '../records/flags.ts'
import type { Status } from '../records/status.ts'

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
  /** The option that was trained, where one was. */
  trained?: string
  /** The world's date, for what the GM dates. */
  day?: number | null
}

/** Its details, and then its date if it has one. */
export function datedDetails(almanac: Almanac | undefined, { details, day }: Episode): string[] {
  const date = datedIfAny(almanac, day ?? null)
  return date ? [...details, date.text] : details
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
    { id, at, kind }: Pick<StoryEvent, 'id' | 'at'> & { kind: string },
    episode: Omit<Episode, keyof Placed | 'kind'>,
  ): void {
    this.episodes.push({ ...episode, eventId: id, at, kind })
  }

  flag(event: StoryEvent, kind: FlagKind, message: string): void {
    this.flags.push({ eventId: event.id, kind, message })
  }
}
