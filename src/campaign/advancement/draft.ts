import { z } from 'zod'
import { takeLevel, type LevelResult } from '../../rules/advancement/level.ts'
import { progressOf, whyNoLevel } from '../../rules/advancement/progress.ts'
import type { Decisions } from '../../rules/advancement/questions.ts'
import type { Sheet } from '../../rules/advancement/sheet.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson, type Store } from '../database/store.ts'
import { found, rowId } from '../inputs.ts'
import { characterName } from '../records/characters.ts'
import { eventsOfKind } from '../records/events.ts'
import { careerOf } from '../story/turns.ts'

/** A character's next level or, with the event of a past one, that level reopened. */
export const whichLevel = z.object({ characterId: rowId, eventId: rowId.nullable().default(null) })
export type WhichLevel = z.output<typeof whichLevel>

type DraftKey = WhichLevel & { level: number }

export interface Draft extends LevelResult {
  key: DraftKey
  name: string
  rules: Ruleset
  before: Sheet
  decisions: Decisions
  /** How a reopened level stands on the record, and where. */
  taken?: Decisions
  takenAt?: number
  /** Levels earned and not taken, this one included. */
  waiting: number
}

const LEVEL = 'character_id = @characterId AND level = @level'
const KEY = `${LEVEL} AND event_id IS @eventId`

function castDice(store: Store, key: DraftKey): Decisions['answers'] {
  const rolls = store.all<{ question: string; faces: string }>(
    `SELECT question, faces FROM kept_roll WHERE ${LEVEL}`,
    key,
  )
  return Object.fromEntries(
    rolls.map(({ question, faces }) => [question, fromJson<number[]>(faces)]),
  )
}

export function draftOf(campaign: Campaign, { characterId, eventId }: WhichLevel): Draft {
  const { store } = campaign
  const name = characterName(campaign, characterId)
  const past =
    eventId === null
      ? undefined
      : found(
          eventsOfKind(campaign, 'level', 'id = ? AND character_id = ?', eventId, characterId)[0],
          'level',
        )
  const { rules } = past ?? campaign
  const { sheet: before, xp, status } = careerOf(campaign, characterId, past?.at)
  const why =
    status === 'dead' ? 'is dead, and cannot take a level.' : whyNoLevel(rules, before, xp)
  if (why && !past) throw new Refusal('against-rules', `${name} ${why}`)

  const { level, earned } = progressOf(rules, before, xp)
  const key = { characterId, eventId, level: level + 1 }
  const saved =
    fromJson<Decisions>(store.value<string>(`SELECT decisions FROM draft WHERE ${KEY}`, key)) ??
    past?.detail
  const decisions = {
    answers: { ...castDice(store, key), ...saved?.answers },
    overrules: { ...saved?.overrules },
  }
  return {
    ...takeLevel(rules, before, decisions),
    key,
    name,
    rules,
    before,
    decisions,
    taken: past?.detail,
    takenAt: past?.at,
    waiting: past ? 1 : earned - level,
  }
}

export function saveDraft(store: Store, key: DraftKey, decisions: Decisions): void {
  const id = store.value(`SELECT id FROM draft WHERE ${KEY}`, key)
  if (id) store.update('draft', id, { decisions })
  else
    store.insert('draft', {
      character_id: key.characterId,
      level: key.level,
      event_id: key.eventId,
      decisions,
    })
}

export function keepRoll(store: Store, key: DraftKey, question: string, faces: number[]): void {
  store.run('INSERT OR REPLACE INTO kept_roll VALUES (@characterId, @level, @question, @faces)', {
    ...key,
    question,
    faces: JSON.stringify(faces),
  })
}

export function forgetRolls(store: Store, key: Omit<DraftKey, 'eventId'>): void {
  store.run(`DELETE FROM kept_roll WHERE ${LEVEL}`, key)
}

export function dropDraft(store: Store, key: DraftKey): void {
  store.run(`DELETE FROM draft WHERE ${KEY}`, key)
}
