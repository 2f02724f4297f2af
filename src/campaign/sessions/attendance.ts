import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { leaveEstate, restoreEstate } from '../party/estate.ts'
import { statusChanged } from '../party/events.ts'
import { characterName, joinBy, presenceAt } from '../party/presence.ts'
import { record } from '../story/events.ts'
import { awardPlace, chapterStart, placeDuring } from '../story/order.ts'
import { heir } from '../treasury/terms.ts'
import { sessionOf, type Session } from './session.ts'

const seat = z.object({ sessionId: rowId, characterId: rowId })
export const attendance = seat.extend({ attended: z.boolean().default(true) })
export const death = seat.extend({ died: z.boolean().default(true), heir: heir.optional() })

const DEATHS_DURING = `FROM event WHERE kind = 'status' AND detail ->> 'status' = 'dead' AND at > ? AND at < ?`

function during(sessionNumber: number): [number, number] {
  return [chapterStart(sessionNumber), awardPlace(sessionNumber)]
}

export function diedIn({ store }: Campaign, sessionNumber: number): Set<number> {
  return new Set(store.column(`SELECT character_id ${DEATHS_DURING}`, ...during(sessionNumber)))
}

export interface Attendee {
  id: number
  name: string
  player: string | null
  died: boolean
}

export function tableAt(campaign: Campaign, session: Session): Attendee[] {
  const died = diedIn(campaign, session.number)
  return campaign.store
    .all<Omit<Attendee, 'died'>>(
      `SELECT c.id, c.name, p.name AS player FROM attendance a JOIN character c ON c.id = a.character_id
       LEFT JOIN player p ON p.id = c.player_id WHERE a.session_id = ? ORDER BY c.id`,
      session.id,
    )
    .map((attendee) => ({ ...attendee, died: died.has(attendee.id) }))
}

function spare({ store }: Campaign, sessionNumber: number, characterId: number): void {
  store.run(`DELETE ${DEATHS_DURING} AND character_id = ?`, ...during(sessionNumber), characterId)
}

export function setAttendance(
  campaign: Campaign,
  { sessionId, characterId, attended }: z.output<typeof attendance>,
): void {
  const { store } = campaign
  const { number } = sessionOf(campaign, sessionId)
  const name = characterName(campaign, characterId)
  if (attended) {
    joinBy(campaign, characterId, number)
    store.run(
      'INSERT OR IGNORE INTO attendance (session_id, character_id) VALUES (?, ?)',
      sessionId,
      characterId,
    )
  } else {
    spare(campaign, number, characterId)
    restoreEstate(campaign, characterId, sessionId)
    store.run(
      'DELETE FROM attendance WHERE session_id = ? AND character_id = ?',
      sessionId,
      characterId,
    )
  }
  campaign.describe(
    attended ? `Added ${name} to session ${number}` : `Took ${name} out of session ${number}`,
  )
}

export function setDeath(
  campaign: Campaign,
  { sessionId, characterId, died, heir }: z.output<typeof death>,
): void {
  const { number } = sessionOf(campaign, sessionId)
  const name = characterName(campaign, characterId)
  spare(campaign, number, characterId)
  if (!died || heir) restoreEstate(campaign, characterId, sessionId)
  if (!died) return campaign.describe(`${name} survived session ${number}`)

  if (presenceAt(campaign, awardPlace(number), [characterId])[0]?.status === 'dead') {
    throw new Refusal('invalid', `${name} was already dead before session ${number}.`)
  }
  setAttendance(campaign, { sessionId, characterId, attended: true })
  const at = placeDuring(campaign, number)
  record(campaign, statusChanged, { status: 'dead' }, { characterId, sessionId, at })
  const leaving = leaveEstate(campaign, characterId, heir, { sessionId, at: at + 1 })
  campaign.describe(`${name} died in session ${number}${leaving}`)
}
