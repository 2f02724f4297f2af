import { z } from 'zod'
import { checkText } from '../../rules/downtime/check.ts'
import { quote } from '../../rules/downtime/plan.ts'
import { moneyText } from '../../rules/money.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { almanacIfAny, datedIfAny, type Dated } from '../records/almanac.ts'
import { sheetOf } from '../records/sheets.ts'
import { jobsWhere, openJobs, type Job, type Outcome } from './jobs.ts'

/** `past` is how many of those that are over to give, latest first. */
export const jobFilter = z.object({
  characterId: rowId.optional(),
  past: z.int().min(0).max(10_000).default(5),
})

export interface JobView extends Pick<
  Job,
  'id' | 'characterId' | 'who' | 'title' | 'plan' | 'days'
> {
  state: 'waiting' | 'under-way' | 'to-roll' | 'to-retry' | Outcome
  daysDone: number
  start: Dated | null
  due: Dated | null
  cost: string
  /** The check to be made or, once it has been, how it fell. */
  check: string | null
  /** What another try would take, if the rules allow one. */
  retry: string | null
}

function stateOf({ outcome, attempt, check, start, due }: Job, today: number): JobView['state'] {
  if (outcome) return outcome
  if (attempt) return 'to-retry'
  if (check && (due ?? today) <= today) return 'to-roll'
  return (start ?? today) > today ? 'waiting' : 'under-way'
}

export function listJobs(
  campaign: Campaign,
  { characterId, past }: z.output<typeof jobFilter>,
): { open: JobView[]; over: JobView[]; more: boolean } {
  const { rules } = campaign
  const almanac = almanacIfAny(campaign)
  const today = almanac?.today ?? 0
  const view = (job: Job): JobView => {
    const { id, characterId, who, title, plan, days, check, attempt } = job
    const made = campaign.rulesAt(job.revision)
    const again = plan.kind === 'ruled' && quote(rules, { ...plan, attempt: plan.attempt + 1 })
    return {
      ...{ id, characterId, who, title, plan, days },
      state: stateOf(job, today),
      daysDone: Math.min(days, Math.max(0, today - (job.start ?? -Infinity))),
      start: datedIfAny(almanac, job.start),
      due: datedIfAny(almanac, job.due),
      cost: moneyText(made, (job.payerId && quote(made, plan)?.price) || {}),
      check:
        attempt?.working ??
        (check ? checkText(rules, sheetOf(campaign, characterId), check) : null),
      retry: again ? `${counted(again.days, 'day')}, ${moneyText(rules, again.price)}` : null,
    }
  }
  const over = jobsWhere(
    campaign,
    'ended.id IS NOT NULL AND c.id = coalesce(?, c.id) ORDER BY ended.at DESC LIMIT ?',
    characterId ?? null,
    past + 1,
  )
  return {
    open: openJobs(campaign, characterId).map(view),
    over: over.slice(0, past).map(view),
    more: over.length > past,
  }
}
