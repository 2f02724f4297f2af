import type { Campaign } from '../../campaign/campaign.ts'
import { foesOf, viewFoe } from '../../campaign/records/foes.ts'
import { expeditionTo, rulesFor, type Session } from '../../campaign/records/sessions.ts'
import { earningsOf } from '../../rules/awards/earnings.ts'
import { figure } from '../../wording/words.ts'

export interface FoeRow {
  text: string
  note: string
  outcome: string
  xp: string
}

/** A homecoming lists the whole expedition's foes, so that its rows add up to its award. */
export function foeRows(campaign: Campaign, session: Session): FoeRow[] {
  const rules = rulesFor(campaign, session)
  const withXp = session.awardId !== null && earningsOf(rules).foes
  const sessions = session.afield ? [session] : expeditionTo(campaign, session)
  return sessions.flatMap(({ id, number }) =>
    foesOf(campaign, id).map((foe) => {
      const { text, rating, xp } = viewFoe(rules, foe)
      const outcome = foe.outcome.replace(/^./, (letter) => letter.toUpperCase())
      return {
        text,
        note: rating ?? '',
        outcome: id === session.id ? outcome : `${outcome} in session ${number}`,
        xp: withXp ? (xp === null ? 'not yet rated' : figure(xp)) : '',
      }
    }),
  )
}
