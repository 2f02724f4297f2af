import { z } from 'zod'
import { checkText } from '../../rules/downtime/check.ts'
import { carousingOf, quote, type Plan, type Quote } from '../../rules/downtime/plan.ts'
import { moneyText } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import { optionName } from '../../rules/ruleset/lookup.ts'
import { listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId, shortText } from '../inputs.ts'
import { accountOf, OUTSIDE, purseOf } from '../records/accounts.ts'
import { almanacIfAny, datedIfAny, type Dated } from '../records/almanac.ts'
import { characterName, presenceAt } from '../records/characters.ts'
import { record } from '../records/events.ts'
import { refuseIfFlagged } from '../records/flags.ts'
import { sheetOf } from '../records/sheets.ts'
import { feeOn, feeText } from '../treasury/entries.ts'
import { realSum, rolledSum, typedSum } from '../treasury/sums.ts'
import { endJob, stillOpen } from './ending.ts'
import { jobOf, jobsOf, openJobs } from './jobs.ts'
import { picksToTrain } from './offers.ts'
import { firstFreeDay } from './queue.ts'

const count = (least: number): z.ZodInt =>
  z
    .int('Give a whole number')
    .min(least, `Give ${least} or more`)
    .max(10_000, 'Give 10,000 or less')

/** A plan as the GM types it. */
const wish = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('training'), optionId: z.string() }),
  z.object({
    kind: z.literal('ruled'),
    jobId: z.string(),
    subject: shortText.default(''),
    rank: count(1).default(1),
  }),
  z.object({
    kind: z.literal('carousing'),
    sum: z.string(),
    placeId: z.string().nullable().default(null),
    nights: count(1).default(1),
  }),
  z.object({ kind: z.literal('own'), name: label, days: count(0), sum: z.string().default('') }),
])

/** With no `payerId` they pay from their own purse, and with a null one nobody pays. */
export const newJob = z.object({ characterId: rowId, job: wish, payerId: rowId.nullish() })
type NewJob = z.output<typeof newJob>

function planOf(campaign: Campaign, { characterId, job }: NewJob): Plan {
  const { rules } = campaign
  switch (job.kind) {
    case 'training': {
      const picks = picksToTrain(sheetOf(campaign, characterId), openJobs(campaign, characterId))
      if (picks.includes(job.optionId)) return job
      const [who, what] = [characterName(campaign, characterId), optionName(rules, job.optionId)]
      throw new Refusal('against-rules', `${who} has no ${what} waiting to be trained.`)
    }
    case 'ruled': {
      const { per } = found(
        rules.downtime.jobs.find(({ id }) => id === job.jobId),
        'kind of job',
      )
      if (job.rank <= (per?.most ?? 1)) return { ...job, attempt: 1 }
      throw new Refusal('against-rules', `Give ${per?.most ?? 1} or less.`, 'job.rank')
    }
    case 'carousing': {
      const places = carousingOf(rules)?.limits.map(({ id }) => id) ?? []
      if (places.length > 0 && !places.includes(job.placeId ?? '')) {
        throw new Refusal('invalid', `Say where: ${listed(places, 'or')}.`, 'job.placeId')
      }
      const price = realSum(rules, rolledSum(campaign, job.sum), 'job.sum')
      return { kind: job.kind, price, placeId: job.placeId, nights: job.nights }
    }
    case 'own': {
      const price =
        job.sum.trim() === '' ? {} : typedSum(rules, rolledSum(campaign, job.sum), 'job.sum')
      return { kind: job.kind, name: job.name, days: job.days, price }
    }
  }
}

/** Pays for a plan now. Someone who is busy starts on it when their last job is due. */
function undertake(
  campaign: Campaign,
  characterId: number,
  plan: Plan,
  payerId: number | null,
): { id: number; terms: Quote } {
  const who = characterName(campaign, characterId)
  if (presenceAt(campaign, Infinity, [characterId])[0]?.status === 'dead') {
    throw new Refusal('against-rules', `${who} is dead.`, 'characterId')
  }
  const terms = quote(campaign.rules, plan)
  if (!terms) throw new Refusal('against-rules', 'The campaign’s rules do not offer that.')
  const today = almanacIfAny(campaign)?.today
  const { title, days } = terms
  const ahead = jobsOf(campaign, characterId)
  const wait = today === undefined || days === 0 ? 0 : firstFreeDay(ahead, today) - today
  const id = record(campaign, 'job', { plan, payerId, title, wait, days }, { characterId })
  refuseIfFlagged(campaign, id)
  const atOnce = (today === undefined || days === 0) && !terms.check
  const told = atOnce ? endJob(campaign, jobOf(campaign, id), 'done') : `${who} took up ${title}`
  campaign.describe(`${told}${feeText(campaign, id)}`)
  return { id, terms }
}

function take(campaign: Campaign, input: NewJob): { id: number; terms: Quote } {
  const { characterId, payerId = purseOf(campaign.store, characterId) } = input
  if (payerId !== null && accountOf(campaign, payerId).id === OUTSIDE) {
    throw new Refusal('invalid', 'Choose a holder, or nobody.', 'payerId')
  }
  return undertake(campaign, characterId, planOf(campaign, input), payerId)
}

export function beginJob(campaign: Campaign, input: NewJob): { id: number } {
  return { id: take(campaign, input).id }
}

export function retryJob(campaign: Campaign, { id }: { id: number }): { id: number } {
  const job = stillOpen(campaign, id)
  const { plan, characterId, payerId } = job
  if (!job.attempt || plan.kind !== 'ruled') {
    throw new Refusal('invalid', 'Only a job whose check has failed can be tried again.')
  }
  endJob(campaign, job, 'failed')
  return {
    id: undertake(campaign, characterId, { ...plan, attempt: plan.attempt + 1 }, payerId).id,
  }
}

export interface JobPreview {
  cost: string
  /** What the bank that pays takes on top. */
  fee: string | null
  days: number
  /** Null with no calendar. */
  start: Dated | null
  due: Dated | null
  /** They are busy, so it does not begin today. */
  waits: boolean
  xp: Quote['xp'] | null
  check: string | null
}

/** Refuses just as the command would. */
export function previewJob(campaign: Campaign, input: NewJob): JobPreview {
  const { rules } = campaign
  const almanac = almanacIfAny(campaign)
  return campaign.rehearse(
    () => take(campaign, input),
    (taken) => {
      const { price, days, xp = null, check } = taken.terms
      const { start, due, wait, payerId } = jobOf(campaign, taken.id)
      return {
        cost: moneyText(rules, payerId ? price : {}),
        fee: feeOn(campaign, taken.id),
        days,
        start: datedIfAny(almanac, start),
        due: datedIfAny(almanac, due),
        waits: wait > 0,
        xp,
        check: check ? checkText(rules, sheetOf(campaign, input.characterId), check) : null,
      }
    },
  )
}
