import { earningsOf } from '../../rules/awards/earnings.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { lootWhere, viewFind } from '../records/finds.ts'
import { flagsWhere, type Flag } from '../records/flags.ts'
import { foesWhere, viewFoe } from '../records/foes.ts'
import { KNOWN_PRICE } from '../records/items.ts'
import { chapterName, sessionOf, sessionsWhere } from '../records/sessions.ts'
import { stillAdventuring, type Adventurer } from '../records/sheets.ts'
import { remindersOf, type Reminder } from './reminders.ts'

/** Something that waits for the GM. `id` is of the session, character or holder where it is dealt with. */
export interface Need {
  id: number
  text: string
  detail: string
  /** Of a flag: what it is raised on. */
  eventId?: number
  /** Of finds or foes: their rows in the session. */
  rowIds?: number[]
}

export interface Needs {
  /** What a correction has left wrong: with characters, and with those who hold treasure. */
  flagged: Need[]
  overdrawn: Need[]
  levels: Need[]
  unsettled: Need[]
  afield: Need[]
  unvalued: Need[]
  unrated: Need[]
  leftBehind: Need[]
  masterless: Need[]
  training: Need[]
  openPicks: Need[]
}

function flagged(flags: Flag[], owner: 'characterId' | 'accountId'): Need[] {
  return flags.flatMap(({ [owner]: id, text, chapter, eventId }) =>
    id === null
      ? []
      : {
          id,
          text,
          eventId,
          detail: chapterName(chapter),
        },
  )
}

function levelToTake({ id, name, levelsWaiting, sheet }: Adventurer): Need | [] {
  if (levelsWaiting === 0) return []
  return {
    id,
    text: `${name} has earned level ${sheet.classes.length + levelsWaiting}`,
    detail: levelsWaiting > 1 ? `${levelsWaiting} levels to take` : '',
  }
}

function sessionsThat(
  campaign: Campaign,
  condition: string,
  word: (number: number) => string,
): Need[] {
  return sessionsWhere(campaign, `${condition} ORDER BY s.number DESC`).map(
    ({ id, number, title }) => ({ id, text: word(number), detail: title }),
  )
}

/** A need for each session that has any of these rows, latest first. */
function bySession(
  campaign: Campaign,
  rows: { id: number; sessionId: number; text: string }[],
  noun: string,
  state: string,
): Need[] {
  return [...Map.groupBy(rows, (row) => row.sessionId)]
    .map(([id, own]) => ({ session: sessionOf(campaign, id), own }))
    .sort((a, b) => b.session.number - a.session.number)
    .map(({ session: { id, number }, own }) => ({
      id,
      text: `${counted(own.length, noun)} of session ${number} ${own.length > 1 ? 'are' : 'is'} ${state}`,
      detail: own.map(({ text }) => text).join(' · '),
      rowIds: own.map((row) => row.id),
    }))
}

function lootThat(campaign: Campaign, condition: string, state: string): Need[] {
  const finds = lootWhere(campaign, condition).map((loot) => ({
    ...loot,
    text: viewFind(campaign.rules, loot.find).text,
  }))
  return bySession(campaign, finds, 'find', state)
}

/** A price is asked for only where XP waits on it. Magic is often beyond price. */
function unvalued(campaign: Campaign): Need[] {
  if (!earningsOf(campaign.rules).treasure) return []
  const wanting = `i.price IS NULL AND NOT i.magic AND l.earns_xp AND NOT l.lost AND ${KNOWN_PRICE} IS NULL`
  return lootThat(campaign, wanting, 'not yet valued')
}

function unrated(campaign: Campaign): Need[] {
  if (!earningsOf(campaign.rules).foes) return []
  const foes = foesWhere(campaign, 'rating IS NULL').map((foe) => ({
    ...foe,
    text: viewFoe(campaign.rules, foe).text,
  }))
  return bySession(campaign, foes, 'foe', 'not yet rated')
}

export function needs(campaign: Campaign): Needs {
  const party = stillAdventuring(campaign)
  const flags = flagsWhere(campaign)
  const reminders = remindersOf(campaign, party)
  const reminding = (of: Reminder['kind']): Need[] =>
    reminders.flatMap(({ kind, id, text, detail }) => (kind === of ? { id, text, detail } : []))
  return {
    flagged: flagged(flags, 'characterId'),
    overdrawn: flagged(flags, 'accountId'),
    levels: party.flatMap(levelToTake),
    unsettled: sessionsThat(
      campaign,
      'NOT s.afield AND e.id IS NULL',
      (number) => `Session ${number} is not settled`,
    ),
    afield: sessionsThat(
      campaign,
      's.afield AND later.id IS NULL',
      (number) => `The party is still out after session ${number}`,
    ),
    unvalued: unvalued(campaign),
    unrated: unrated(campaign),
    leftBehind: lootThat(campaign, 'l.fate_session_id IS NULL', 'still out there'),
    masterless: reminding('employer'),
    training: reminding('training'),
    openPicks: reminding('open-picks'),
  }
}
