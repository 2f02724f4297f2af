import type { Day, Span } from '../../rules/calendar/days.ts'
import { quote, type Check } from '../../rules/downtime/plan.ts'
import type { Campaign } from '../campaign.ts'
import { found } from '../inputs.ts'
import type { Detail } from '../records/event-details.ts'
import { readDetail } from '../records/events.ts'

type Undertaking = Detail<'job'>
export type Attempt = Detail<'job-check'>
export type Outcome = Detail<'job-end'>['outcome']

/** A stretch of downtime, gathered from the events that began, checked and ended it. */
export interface Job extends Undertaking {
  /** That of the event that began it. */
  id: number
  at: number
  revision: number
  characterId: number
  who: string
  /** They have died since. */
  fallen: boolean
  /** Its first day, and the day that they are free again. Null if it was begun with no calendar. */
  start: Day | null
  due: Day | null
  check: Check | undefined
  attempt: Attempt | null
  /** Null until it ends. */
  outcome: Outcome | null
  endId: number | null
}

const START = "e.day + (e.detail ->> 'wait')"
/** One that was cut short is due on the day that it ended. */
const DUE = `min(${START} + (e.detail ->> 'days'), coalesce(ended.day, 1e12))`

/** The unary plus drops the column's affinity, without which the index is passed over. */
function sequel(alias: string, kind: string): string {
  return `LEFT JOIN event ${alias} ON ${alias}.kind IN ('job-check', 'job-end')
    AND ${alias}.detail ->> 'jobId' = +e.id AND ${alias}.kind = '${kind}'`
}

type JobRow = Omit<Job, keyof Undertaking | 'check' | 'attempt'> & {
  detail: string
  attempt: string | null
}

/** The jobs that meet an SQL condition, which may end in its own order and limit. */
export function jobsWhere(campaign: Campaign, condition: string, ...parameters: unknown[]): Job[] {
  return campaign.store
    .all<JobRow>(
      `SELECT e.id, e.at, e.ruleset_id AS revision, e.character_id AS characterId, c.name AS who,
              s.status = 'dead' AS fallen, ${START} AS start, ${DUE} AS due, e.detail,
              checked.detail AS attempt, ended.detail ->> 'outcome' AS outcome, ended.id AS endId
       FROM event e
       JOIN character c ON c.id = e.character_id
       JOIN derived_standing s ON s.character_id = c.id
       ${sequel('checked', 'job-check')} ${sequel('ended', 'job-end')}
       WHERE e.kind = 'job' AND ${condition}`,
      ...parameters,
    )
    .map(({ detail, ...row }) => {
      const undertaking = readDetail('job', detail)
      return {
        ...row,
        ...undertaking,
        fallen: Boolean(row.fallen),
        check: quote(campaign.rulesAt(row.revision), undertaking.plan)?.check,
        attempt: row.attempt === null ? null : readDetail('job-check', row.attempt),
      }
    })
}

export function jobOf(campaign: Campaign, id: number): Job {
  return found(jobsWhere(campaign, 'e.id = ?', id)[0], 'job')
}

/** All that a character has taken up, in the order that they did. */
export function jobsOf(campaign: Campaign, characterId: number): Job[] {
  return jobsWhere(campaign, 'e.character_id = ? ORDER BY e.at', characterId)
}

export function openJobs(campaign: Campaign, characterId?: number): Job[] {
  return jobsWhere(campaign, 'ended.id IS NULL ORDER BY due, e.at').filter(
    (job) => job.characterId === (characterId ?? job.characterId),
  )
}

export function jobsDueDuring(campaign: Campaign, { first, last }: Span): (Job & { due: Day })[] {
  const condition = "due BETWEEN ? AND ? AND outcome IS NOT 'abandoned' ORDER BY due, e.at"
  return jobsWhere(campaign, condition, first, last) as (Job & { due: Day })[]
}

/** The open jobs that are training one pick. */
export function trainingOf(jobs: Job[], optionId: string): Job[] {
  return jobs.filter(({ plan }) => plan.kind === 'training' && plan.optionId === optionId)
}
