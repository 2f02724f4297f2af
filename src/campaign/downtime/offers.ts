import type { Sheet } from '../../rules/advancement/sheet.ts'
import { carousingOf } from '../../rules/downtime/plan.ts'
import { highestRank } from '../../rules/downtime/ranks.ts'
import type { Carousing, RuledJob } from '../../rules/downtime/schema.ts'
import { optionName } from '../../rules/ruleset/lookup.ts'
import type { Campaign } from '../campaign.ts'
import { purseOf } from '../records/accounts.ts'
import { stillAdventuring } from '../records/sheets.ts'
import { openJobs, trainingOf, type Job } from './jobs.ts'

/** The picks that have been earned, and that none of these jobs is training yet. */
export function picksToTrain(sheet: Sheet, jobs: Job[]): string[] {
  const earned = sheet.picks.flatMap(({ trained, optionId }) => (trained ? [] : optionId))
  return [...Map.groupBy(earned, (id) => id)].flatMap(([id, picks]) =>
    picks.slice(trainingOf(jobs, id).length),
  )
}

export interface Offers {
  people: {
    id: number
    name: string
    purseId: number
    picks: { id: string; name: string }[]
    /** By the id of a job, the highest rank that is open to them. With 0, the job is not. */
    ranks: Record<string, number>
  }[]
  jobs: RuledJob[]
  carousing: Carousing | null
}

/** Who can take up a job, and what the rules offer them. */
export function offersOf(campaign: Campaign): Offers {
  const { store, rules } = campaign
  const jobs = Map.groupBy(openJobs(campaign), (job) => job.characterId)
  const people = stillAdventuring(campaign).map(({ id, name, sheet }) => {
    const untrained = new Set(picksToTrain(sheet, jobs.get(id) ?? []))
    const picks = [...untrained].map((id) => ({ id, name: optionName(rules, id) }))
    const ranks = rules.downtime.jobs.map((job) => [job.id, highestRank(rules, sheet, job)])
    return { id, name, purseId: purseOf(store, id), picks, ranks: Object.fromEntries(ranks) }
  })
  return { people, jobs: rules.downtime.jobs, carousing: carousingOf(rules) ?? null }
}
