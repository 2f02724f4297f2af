// What the GM may do to a job once it is taken up. The jobs behind it follow.
import { z } from 'zod'
import { spanText } from '../../rules/calendar/format.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { almanacOf, when } from '../records/almanac.ts'
import { amend } from '../records/events.ts'
import { endJob, stillOpen } from './ending.ts'
import { jobOf, type Job, type Outcome } from './jobs.ts'
import { finishIfDue, requeue } from './queue.ts'

/** `due` is the day on which they are free again. It is read from `start`, so "+7" is a week's work. */
export const jobDates = z.object({ id: rowId, start: when, due: when })

const LONGEST = 10_000

function endToday(campaign: Campaign, job: Job, outcome: Outcome): void {
  campaign.describe(endJob(campaign, job, outcome))
  requeue(campaign, job.characterId)
}

/** The GM's last word: it is done now, whatever the date or the dice say. */
export function finishJob(campaign: Campaign, { id }: { id: number }): void {
  endToday(campaign, stillOpen(campaign, id), 'done')
}

/** What was paid stays paid. */
export function abandonJob(campaign: Campaign, { id }: { id: number }): void {
  const job = stillOpen(campaign, id)
  endToday(campaign, job, job.attempt ? 'failed' : 'abandoned')
}

function removeSequels({ store }: Campaign, id: number): void {
  store.run(
    "DELETE FROM event WHERE kind IN ('job-check', 'job-end') AND detail ->> 'jobId' = ?",
    id,
  )
}

/** It never happened: the coin comes back, and what it brought goes. */
export function removeJob(campaign: Campaign, { id }: { id: number }): void {
  const { characterId, who, title } = jobOf(campaign, id)
  removeSequels(campaign, id)
  campaign.store.remove('event', id)
  requeue(campaign, characterId)
  campaign.describe(`Deleted ${who}’s job, ${title}`)
}

/** Takes back its check and its end. A die that the app cast stays as it fell. */
export function reopenJob(campaign: Campaign, { id }: { id: number }): void {
  const { characterId, who, title, attempt, outcome } = jobOf(campaign, id)
  if (!attempt && !outcome) throw new Refusal('invalid', `${title} is still under way.`)
  removeSequels(campaign, id)
  requeue(campaign, characterId)
  campaign.describe(`Reopened ${who}’s job, ${title}`)
}

export function dateJob(campaign: Campaign, input: z.output<typeof jobDates>): void {
  const { store } = campaign
  const almanac = almanacOf(campaign)
  const job = jobOf(campaign, input.id)
  const start = almanac.read(input.start, 'start')
  const due = almanac.read(input.due, 'due', start)
  if (due < start) {
    const message = `It cannot end before it begins, on ${almanac.dated(start).text}.`
    throw new Refusal('invalid', message, 'due')
  }
  if (due - start > LONGEST) {
    const message = `That is more than ${counted(LONGEST, 'day')}. Check the year.`
    throw new Refusal('invalid', message, 'due')
  }
  if (job.outcome && due > almanac.today) {
    const message = `${job.title} is over, so give today or an earlier day. Or reopen it first.`
    throw new Refusal('invalid', message, 'due')
  }
  // One from before the calendar has no day of its own yet.
  if (job.start === null) store.update('event', job.id, { day: start })
  const takenUp = job.start === null ? start : job.start - job.wait
  const pinned = job.pinned || start !== job.start
  amend(campaign, 'job', job.id, { wait: start - takenUp, days: due - start, pinned })
  if (job.endId) store.update('event', job.endId, { day: due })
  finishIfDue(campaign, job.id)
  requeue(campaign, job.characterId)
  const dates = spanText(almanac.calendar, { first: start, last: due })
  campaign.describe(`Set ${job.who}’s job, ${job.title}, on ${dates}`)
}
