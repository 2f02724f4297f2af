import type { Campaign } from '../../campaign/campaign.ts'
import { goalsOf } from '../../campaign/party/goals.ts'
import { audienceOf } from '../../campaign/players/audience.ts'
import type { Tell } from '../../campaign/progress.ts'
import { PLAYERS_VIEW } from '../archive/format.ts'
import { calendarFor } from './calendar.ts'
import { charactersFor } from './characters.ts'
import { holdingsFor } from './holdings.ts'
import { ledgerFor } from './ledger.ts'
import { notesFor, picturesIn } from './notes.ts'
import { sessionsFor } from './sessions.ts'

/** Only characters have ids in it: the gaps in the notes' would count the hidden ones. */
export function writePlayersView(whole: Campaign, tell?: Tell): Uint8Array {
  const players = { ...audienceOf(whole, false), tell }
  const { campaign } = players
  const goals = players.prose(goalsOf(campaign, { characterId: null }))
  const characters = [...charactersFor(players)].map(([id, character]) => ({ id, ...character }))
  const sessions = [...sessionsFor(players).values()]
  const notes = notesFor(players).map(({ title, kind, closed, body }) => ({
    title,
    kind,
    closed,
    body,
  }))
  const pictures = picturesIn(players, [
    goals,
    ...characters.map((character) => character.goals),
    ...sessions.map((session) => session.recap),
    ...notes.map((note) => note.body),
  ])
  const view = {
    format: PLAYERS_VIEW,
    version: 1,
    about: 'NOT A BACKUP. This is only what the players may know, and it cannot be imported.',
    campaign: {
      name: campaign.name,
      game: campaign.rules.name,
      coin: campaign.rules.money.standard,
      goals,
    },
    characters,
    sessions,
    notes,
    calendar: calendarFor(players),
    holdings: holdingsFor(players),
    ledger: ledgerFor(players),
    pictures: Object.fromEntries(pictures.map(([name, bytes]) => [name, bytes.toString('base64')])),
  }
  return Buffer.from(`${JSON.stringify(view, null, 2)}\n`)
}
