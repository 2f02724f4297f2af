import type { Input } from '../../api/table.ts'
import type { Offers } from '../../campaign/downtime/offers.ts'
import type { Option } from '../ui/types.ts'

type Job = Input<'downtime.begin'>['job']

/** The fields of every kind of job. `choice` is a kind, then a colon and an id if the kind has one. */
export interface JobDraft {
  choice: string
  name: string
  sum: string
  rank: number | null
  days: number | null
  placeId: string | null
}

export function choicesFor(offers: Offers, characterId: number): Option<string>[] {
  const { picks = [], ranks = {} } = offers.people.find(({ id }) => id === characterId) ?? {}
  return [
    ...picks.map(({ id, name }) => ({ value: `training:${id}`, label: `Training: ${name}` })),
    ...offers.jobs
      .filter(({ id }) => ranks[id])
      .map(({ id, name }) => ({ value: `ruled:${id}`, label: name })),
    ...(offers.carousing ? [{ value: 'carousing', label: 'Carousing' }] : []),
    { value: 'own', label: 'Something else' },
  ]
}

/** Undefined until enough is filled in to put a price on it. */
export function jobFrom(offers: Offers, draft: JobDraft): Job | undefined {
  const { name, sum, rank, days, placeId } = draft
  const [kind, id = ''] = draft.choice.split(':')
  if (kind === 'training') return { kind, optionId: id }
  if (kind === 'ruled') {
    const job = offers.jobs.find((each) => each.id === id)
    const subject = job?.subject ? name : ''
    if (!job?.per) return { kind, jobId: id, subject }
    return rank === null ? undefined : { kind, jobId: id, subject, rank }
  }
  if (days === null) return undefined
  if (kind === 'carousing') return sum.trim() ? { kind, sum, placeId, nights: days } : undefined
  return name.trim() ? { kind: 'own', name, days, sum } : undefined
}
