import { z } from 'zod'
import { train } from '../../rules/advancement/sheet.ts'
import type { Day } from '../../rules/calendar/days.ts'
import { impossibleFaces, rollDice, totalOf } from '../../rules/dice.ts'
import { judge } from '../../rules/downtime/check.ts'
import type { Check } from '../../rules/downtime/plan.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { almanacIfAny } from '../records/almanac.ts'
import { record } from '../records/events.ts'
import { sheetOf } from '../records/sheets.ts'
import { careerOf } from '../story/turns.ts'
import { jobOf, type Job, type Outcome } from './jobs.ts'

/** With no `face`, the app rolls. */
export const jobRoll = z.object({
  id: rowId,
  face: z.number().optional(),
  bonus: z.int('Give a whole number').min(-100).max(100).default(0),
})

export function stillOpen(campaign: Campaign, id: number): Job {
  const job = jobOf(campaign, id)
  if (job.outcome === null) return job
  throw new Refusal('invalid', `${job.title} is already over.`)
}

function whyInVain(campaign: Campaign, { fallen, plan, characterId }: Job): string | undefined {
  if (fallen) return 'is dead'
  const gone =
    plan.kind === 'training' && !train(careerOf(campaign, characterId).sheet, plan.optionId)
  return gone ? 'no longer has it to train' : undefined
}

/** Ends a job, today unless a day is given, and says how it went. */
export function endJob(campaign: Campaign, job: Job, wanted: Outcome, day?: Day): string {
  const { id: jobId, characterId, who, title, plan } = job
  const inVain = wanted === 'done' ? whyInVain(campaign, job) : undefined
  const outcome = inVain ? 'abandoned' : wanted
  record(campaign, 'job-end', { jobId, title, plan, outcome }, { characterId, day })
  if (inVain) return `${title} came to nothing, since ${who} ${inVain}`
  return `${who} ${outcome === 'done' ? 'finished' : 'gave up'} ${title}`
}

function castOnce({ store, environment }: Campaign, jobId: number, { die }: Check): number {
  const kept = store.value('SELECT face FROM kept_check WHERE job_id = ? AND face <= ?', jobId, die)
  const face = kept ?? totalOf(rollDice({ count: 1, sides: die }, environment.random))
  store.run('INSERT OR REPLACE INTO kept_check VALUES (?, ?)', jobId, face)
  return face
}

export function rollForJob(
  campaign: Campaign,
  { id, face: typed, bonus }: z.output<typeof jobRoll>,
): { face: number; passed: boolean } {
  const job = stillOpen(campaign, id)
  const { characterId, who, title, check, due } = job
  if (!check || job.attempt) throw new Refusal('invalid', `${title} has no check left to roll.`)
  const almanac = almanacIfAny(campaign)
  if (almanac && due !== null && due > almanac.today) {
    throw new Refusal('against-rules', `${who} is at work until ${almanac.dated(due).short}.`)
  }
  const face = typed ?? castOnce(campaign, id, check)
  const impossible = impossibleFaces({ count: 1, sides: check.die }, [face])
  if (impossible) throw new Refusal('invalid', impossible, 'face')

  const verdict = judge(campaign.rules, sheetOf(campaign, characterId), check, { face, bonus })
  const { passed, working } = verdict
  record(
    campaign,
    'job-check',
    { jobId: id, title, check, face, bonus, ...verdict },
    { characterId },
  )
  if (passed) endJob(campaign, job, 'done')
  campaign.describe(`${who} ${passed ? 'succeeded' : 'failed'} at ${title}. ${working}`)
  return { face, passed }
}
