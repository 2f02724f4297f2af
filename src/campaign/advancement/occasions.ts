import { whyNoLevel } from '../../rules/advancement/progress.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { awardPlace, chapterOf, placeAfter, placeNow } from '../records/order.ts'
import { chapterName, sessionsByNumber, type SessionRef } from '../records/sessions.ts'
import { Career } from '../story/career.ts'
import { turnsOf } from '../story/turns.ts'
import type { Draft } from './draft.ts'

/** A point in the story at which a level could have been taken. */
export interface Occasion {
  /** The number of the session; below 0 before the first. */
  chapter: number
  at: number
  /** "After session 7: The Bell Under the Lake". */
  text: string
  /** Whether putting it there is a correction: awards of theirs would be worked out again. */
  corrects: boolean
}

/**
 * The stretch of the story in which a level fits. It starts when the level is earned. It stops at
 * a death, at a change to the sheet that the level's choices may depend on, or at a downtime check
 * whose result the level could change.
 */
function stretchFor(
  campaign: Campaign,
  rules: Ruleset,
  characterId: number,
  takenAt = Infinity,
): { from: number; until: number; latest: number } {
  const career = new Career()
  let from: number | undefined
  let latest = 0
  for (const { at, kind, apply } of turnsOf(campaign, characterId)) {
    const { sheet } = career
    apply(career)
    latest = at
    if (at === takenAt) continue
    const altered = kind !== 'award' && career.sheet !== sheet
    const barrier = altered || kind === 'job-check' || career.status === 'dead'
    if (at > takenAt) {
      if (barrier) return { from: from ?? takenAt, until: at, latest }
    } else if (career.status === 'dead' || whyNoLevel(rules, career.sheet, career.xp))
      from = undefined
    else if (barrier || from === undefined) from = at
  }
  return { from: from ?? takenAt, until: Infinity, latest }
}

function occasionText(at: number, session: SessionRef | undefined): string {
  const chapter = chapterOf(at)
  const name = chapterName(chapter, session)
  if (chapter < 0) return name
  return `${at < awardPlace(chapter) ? 'During' : 'After'} ${name.replace(/^S/, 's')}`
}

/**
 * Earliest first, and one a session. The default is where a reopened level already is, or at the
 * milestone that gave the level, or, for a level earned by XP, after the character's last event.
 */
export function occasionsFor(
  campaign: Campaign,
  { rules, key, takenAt }: Draft,
): { occasions: Occasion[]; usual: number } {
  const { from, until, latest } = stretchFor(campaign, rules, key.characterId, takenAt)
  const [sessions, now] = [sessionsByNumber(campaign), placeNow(campaign)]
  const usualAt = takenAt ?? placeAfter(campaign, rules.advancement.by === 'xp' ? latest : from)
  const [first, usual] = [chapterOf(from), chapterOf(usualAt)]
  const placeIn = (chapter: number): number => {
    if (chapter === usual) return usualAt
    return Math.min(now, placeAfter(campaign, chapter === first ? from : awardPlace(chapter)))
  }
  const lastAward = turnsOf(campaign, key.characterId).findLast(({ kind }) => kind === 'award')
  // A new level in its usual place is only the next thing that happens.
  const corrects = (at: number): boolean =>
    (takenAt !== undefined || at !== usualAt) && Math.min(at, usualAt) < (lastAward?.at ?? 0)
  const occasions = [...new Set([first, usual, ...sessions.keys()])]
    .filter((chapter) => chapter >= first && chapter <= chapterOf(until))
    .sort((a, b) => a - b)
    .map(placeIn)
    .filter((at) => at < until)
    .map((at) => ({
      at,
      chapter: chapterOf(at),
      text: occasionText(at, sessions.get(chapterOf(at))),
      corrects: corrects(at),
    }))
  return { occasions, usual }
}

export function placeFor(campaign: Campaign, draft: Draft, afterSession?: number): number {
  const { occasions, usual } = occasionsFor(campaign, draft)
  const occasion = occasions.find(({ chapter }) => chapter === (afterSession ?? usual))
  if (occasion) return occasion.at
  const ends = new Set(
    [occasions[0], occasions.at(-1)].map((end) => Math.max(0, end?.chapter ?? 0)),
  )
  const message = `Level ${draft.key.level} of ${draft.name} fits only after session ${[...ends].join(' to ')}.`
  throw new Refusal('against-rules', message, 'afterSession')
}
