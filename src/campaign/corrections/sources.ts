import { foesXp } from '../../rules/awards/worth.ts'
import type { Campaign } from '../campaign.ts'
import { lootXp, viewFind } from '../records/finds.ts'
import { viewFoe } from '../records/foes.ts'
import { refTo, sessionOf, type SessionRef } from '../records/sessions.ts'
import { awardOf } from '../story/award.ts'

export interface SourceLine {
  kind: 'loot' | 'foe' | 'bonus'
  text: string
  /** Null while it is not yet valued or rated. */
  xp: number | null
}

/** What one session put into an award. */
export interface Source {
  session: SessionRef
  lines: SourceLine[]
}

/** Every line that went into the pool of the award that a session is part of. */
export function sourcesOf(campaign: Campaign, { sessionId }: { sessionId: number }): Source[] {
  const { rules, pools, loot, foes, bonuses } = awardOf(campaign, sessionId)
  const lines: (SourceLine & { sessionId: number })[] = [
    ...loot.map((each) => {
      const { text, value, magic } = viewFind(rules, each.find)
      const xp = value || magic || !each.earnsXp ? lootXp(rules, each).valueOf() : null
      return { sessionId: each.sessionId, kind: 'loot' as const, text, xp }
    }),
    ...foes.map((foe) => ({
      sessionId: foe.sessionId,
      kind: 'foe' as const,
      text: viewFoe(rules, foe).text,
      xp: foesXp(rules, foe),
    })),
    ...bonuses
      .filter((bonus) => bonus.characterId === null)
      .map(({ sessionId, reason, xp }) => ({
        sessionId,
        kind: 'bonus' as const,
        text: reason,
        xp,
      })),
  ]
  return pools.map((pool) => ({
    session: refTo(sessionOf(campaign, pool.sessionId)),
    lines: lines.filter((line) => line.sessionId === pool.sessionId),
  }))
}
