import type { Day } from '../../rules/calendar/days.ts'
import type { Campaign } from '../campaign.ts'
import { almanacIfAny } from '../records/almanac.ts'
import { amend } from '../records/events.ts'
import { endJob } from './ending.ts'
import { jobOf, jobsOf, type Job } from './jobs.ts'

/** The first day, from `day` on, that these jobs leave free. One that never began holds up nothing. */
export function firstFreeDay(jobs: Job[], day: Day): Day {
  return jobs.reduce(
    (free, { start, due }) =>
      start !== null && due !== null && start < due ? Math.max(free, due) : free,
    day,
  )
}

/** Ends a job whose day has gone by, as the calendar would have. One with a check waits for it. */
export function finishIfDue(campaign: Campaign, id: number): void {
  const job = jobOf(campaign, id)
  const today = almanacIfAny(campaign)?.today ?? -Infinity
  if (job.outcome || job.check || job.due === null || job.due > today) return
  endJob(campaign, job, 'done', job.due)
}

function waitsItsTurn({ outcome, attempt, pinned, days }: Job): boolean {
  return !outcome && !attempt && !pinned && days > 0
}

/** Moves each of a character's open jobs to the day on which those ahead of it let them go. */
export function requeue(campaign: Campaign, characterId: number): void {
  const jobs = jobsOf(campaign, characterId)
  for (const [place, job] of jobs.entries()) {
    if (job.start === null || !waitsItsTurn(job)) continue
    const takenUp = job.start - job.wait
    const wait = firstFreeDay(jobs.slice(0, place), takenUp) - takenUp
    if (wait === job.wait) continue
    amend(campaign, 'job', job.id, { wait })
    finishIfDue(campaign, job.id)
    jobs[place] = jobOf(campaign, job.id)
  }
}
