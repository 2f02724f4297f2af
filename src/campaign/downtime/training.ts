import type { z } from 'zod'
import { trainPick, type training } from '../advancement/between-levels.ts'
import type { Campaign } from '../campaign.ts'
import { sheetOf } from '../records/sheets.ts'
import { finishJob } from './changing.ts'
import { openJobs, trainingOf } from './jobs.ts'
import { picksToTrain } from './offers.ts'

/** Trains a pick with no waiting. One that is in training has been paid for, so its job just ends. */
export function trainAtOnce(campaign: Campaign, input: z.output<typeof training>): void {
  const { characterId, optionId } = input
  const jobs = openJobs(campaign, characterId)
  const [job] = trainingOf(jobs, optionId)
  const another = picksToTrain(sheetOf(campaign, characterId), jobs).includes(optionId)
  if (job && !another) finishJob(campaign, job)
  else trainPick(campaign, input)
}
