import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { optionName } from '../../rules/ruleset/lookup.ts'
import { counted, listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { openJobs, type Job } from '../downtime/jobs.ts'
import { picksToTrain } from '../downtime/offers.ts'
import { rowId } from '../inputs.ts'
import { openPicksOf } from '../party/character.ts'
import { arrivalOf } from '../party/joining.ts'
import { stillAdventuring, type Adventurer } from '../records/sheets.ts'
import { hasLeft, type Status } from '../records/status.ts'

/** A reminder, as the GM read it. */
export const dismissal = z.object({ id: rowId, text: z.string() })

/** Something that a character has left undone, and need never do. */
export interface Reminder {
  kind: 'training' | 'open-picks' | 'employer'
  id: number
  /** As a waiver stores it, and with the name before it. */
  message: string
  text: string
  detail: string
}

type Undone = Omit<Reminder, 'id' | 'text'> | []

function untrained({ rules }: Campaign, { id, sheet }: Adventurer, jobs: Job[]): Undone {
  const own = jobs.filter((job) => job.characterId === id)
  const names = picksToTrain(sheet, own).map((optionId) => optionName(rules, optionId))
  if (names.length === 0) return []
  return { kind: 'training', message: `has yet to train ${listed(names)}`, detail: '' }
}

function picksLeftOpen(campaign: Campaign, { id }: Adventurer): Undone {
  const open = openPicksOf(campaign, id)
  if (open.length === 0) return []
  const message = `joined with ${counted(open.length, 'pick')} left open`
  return { kind: 'open-picks', message, detail: listed([...new Set(open)]) }
}

function employerGone({ store }: Campaign, { id }: Adventurer): Undone {
  const employer = store.get<{ name: string; status: Status }>(
    `SELECT c.name, e.status FROM derived_standing s
     JOIN derived_standing e ON e.character_id = s.employer_id JOIN character c ON c.id = e.character_id
     WHERE s.character_id = ?`,
    id,
  )
  if (!employer || !hasLeft(employer.status)) return []
  const message = `still serves ${employer.name}, who is ${employer.status}`
  return { kind: 'employer', message, detail: '' }
}

/** Those that the GM has not let stand. */
export function remindersOf(campaign: Campaign, party: Adventurer[]): Reminder[] {
  const jobs = openJobs(campaign)
  const waived = new Set(
    campaign.store.column<string>(
      `SELECT e.character_id || ' ' || w.message FROM waiver w CROSS JOIN event e ON e.id = w.event_id
       WHERE e.kind = 'join'`,
    ),
  )
  return party.flatMap((member) =>
    [
      untrained(campaign, member, jobs),
      picksLeftOpen(campaign, member),
      employerGone(campaign, member),
    ]
      .flat()
      .filter(({ message }) => !waived.has(`${member.id} ${message}`))
      .map((undone) => ({ ...undone, id: member.id, text: `${member.name} ${undone.message}` })),
  )
}

export const whoseRetinue = z.object({ among: z.array(rowId) })

/** The retainers whose employer has died or retired, where either of the two is `among` these. */
export function masterless(
  campaign: Campaign,
  { among }: z.output<typeof whoseRetinue>,
): Reminder[] {
  const concerned = campaign.store.column(
    `SELECT character_id FROM derived_standing, json_each(?) j
     WHERE employer_id IS NOT NULL AND j.value IN (character_id, employer_id)`,
    JSON.stringify(among),
  )
  if (concerned.length === 0) return []
  const retainers = stillAdventuring(campaign).filter(({ id }) => concerned.includes(id))
  return remindersOf(campaign, retainers).filter(({ kind }) => kind === 'employer')
}

/** It is waived as a flag on their joining would be, and so returns if what it says changes. */
export function dismissReminder(
  campaign: Campaign,
  { id, text }: z.output<typeof dismissal>,
): void {
  const own = stillAdventuring(campaign).filter((member) => member.id === id)
  const reminder = remindersOf(campaign, own).find((each) => each.text === text)
  if (!reminder) throw new Refusal('not-found', 'That reminder has since changed or cleared.')
  const { message } = reminder
  campaign.store.insert('waiver', { event_id: arrivalOf(campaign, id).id, message })
  campaign.describe(`Ignored: ${text}`)
}
