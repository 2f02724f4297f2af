import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { roster } from '../party/roster.ts'
import { awardPlace, chapterOf } from '../records/order.ts'

type Advice = Ruleset['advancement']['pace'][number]

export interface Pace {
  id: number
  name: string
  level: number
  /** Those that they have played since they last took a level, or joined. */
  sessions: number
  /** "3–4": how many the game would have this level last. */
  advice: string | null
  verdict: 'waiting' | 'early' | 'due' | 'overdue'
}

function sessionsSinceLevel({ store }: Campaign, id: number): number {
  const at =
    store.value(
      "SELECT max(at) FROM event WHERE character_id = ? AND kind IN ('join', 'level')",
      id,
    ) ?? 0
  const chapter = chapterOf(at)
  return (
    store.value(
      `SELECT count(*) FROM attendance a JOIN session s ON s.id = a.session_id
       WHERE a.character_id = ? AND s.number >= ?`,
      id,
      at < awardPlace(chapter) ? chapter : chapter + 1,
    ) ?? 0
  )
}

function adviceText({ fewest, most }: Advice): string {
  if (most === undefined) return `${fewest} or more`
  return most === fewest ? `${fewest}` : `${fewest}–${most}`
}

function verdictOn(sessions: number, advice: Advice | undefined): Pace['verdict'] {
  if (!advice || sessions < advice.fewest) return 'early'
  return sessions > (advice.most ?? Infinity) ? 'overdue' : 'due'
}

/** How long each adventuring PC has been at their level. Null where XP sets the pace, not the GM. */
export function paceOf(campaign: Campaign): { note: string; characters: Pace[] } | null {
  const { by, pace, paceNote } = campaign.rules.advancement
  if (by !== 'milestones') return null
  const highestFirst = pace.toSorted((a, b) => b.fromLevel - a.fromLevel)
  const characters = roster(campaign)
    .filter(({ role, status, progress }) => role === 'pc' && status === 'active' && !progress.atTop)
    .map(({ id, name, level, levelsWaiting }): Pace => {
      const sessions = sessionsSinceLevel(campaign, id)
      const advice = highestFirst.find(({ fromLevel }) => fromLevel <= level)
      return {
        id,
        name,
        level,
        sessions,
        advice: advice ? adviceText(advice) : null,
        verdict: levelsWaiting > 0 ? 'waiting' : verdictOn(sessions, advice),
      }
    })
  return { note: paceNote, characters }
}
