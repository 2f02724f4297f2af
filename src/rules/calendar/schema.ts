import { z } from 'zod'

const name = z
  .string()
  .trim()
  .max(40, 'Keep a name to 40 characters')
  .regex(/\p{L}/u, 'Give it a name with a letter in it')

const days = z.int('Give a whole number').min(0, 'Give 0 or more').max(1000, 'Give 1,000 or less')
const years = z.int('Give a whole number of years').min(1, 'Give 1 or more').max(10_000)

const month = z.object({
  /** Dates follow it when the month is renamed or moved. */
  id: z.int().positive(),
  name,
  days,
  /** How many more it has in a leap year. */
  leapDays: days.default(0),
  /** Its days belong to no week. */
  festival: z.boolean().default(false),
})

/** Leap years divide by `every`, but not by `except`, unless they also divide by `unless`. */
const leap = z.object({ every: years, except: years.nullish(), unless: years.nullish() })

const shape = z.object({
  months: z.array(month).min(1, 'A year needs a month').max(100, 'A year holds at most 100 months'),
  weekdays: z.array(name).min(1, 'A week needs a day').max(20, 'A week holds at most 20 days'),
  /** The place in the week at which year 1 begins. */
  firstWeekday: z.int().default(0),
  leap: leap.nullable().default(null),
  era: z.string().trim().max(40, 'Keep the era to 40 characters').default(''),
})

export type Calendar = z.output<typeof shape>
export type Month = Calendar['months'][number]

/** A name or a date as its bare words, whatever its case, accents and punctuation. */
export function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '')
  return bare.toLowerCase().match(/(?<![\p{L}\d])[-−]\d+|[\p{L}\p{M}\d]+/gu) ?? []
}

function* faults({ months, leap }: Calendar): Generator<[message: string, ...path: PropertyKey[]]> {
  const spelling = ({ name }: Month): string => wordsOf(name).join(' ')
  for (const [n, month] of months.entries()) {
    const earlier = months.slice(0, n)
    if (earlier.some((other) => other.id === month.id)) {
      yield ['Two months have this id', 'months', n, 'id']
    }
    if (earlier.some((other) => spelling(other) === spelling(month))) {
      yield [`Two months are called ${month.name}`, 'months', n, 'name']
    }
    if (month.days + (leap ? month.leapDays : 0) === 0) {
      yield [`${month.name} needs at least one day`, 'months', n, 'days']
    }
  }
  if (!months.some(({ days, festival }) => days > 0 && !festival)) {
    yield ['Every year needs a month that is not a festival', 'months']
  }
  if (leap?.except && leap.except % leap.every !== 0) {
    yield [`Give a multiple of ${leap.every}`, 'leap', 'except']
  }
  if (leap?.unless && !leap.except) yield ['Say which years are passed over', 'leap', 'except']
  if (leap?.unless && leap.except && leap.unless % leap.except !== 0) {
    yield [`Give a multiple of ${leap.except}`, 'leap', 'unless']
  }
}

export const calendarSchema = shape.superRefine((calendar, context) => {
  for (const [message, ...path] of faults(calendar)) {
    context.addIssue({ code: 'custom', message, path })
  }
})
