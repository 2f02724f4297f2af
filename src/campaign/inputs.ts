import { z } from 'zod'
import { exact, fraction } from '../rules/exact.ts'
import { Refusal } from '../rules/refusal.ts'

export const rowId = z.int().positive()
export const byId = z.object({ id: rowId })
export const nothing = z.object({})

export const shortText = z.string().trim().max(200, 'Keep this to 200 characters')
export const label = shortText.min(1, 'This cannot be left empty')

export const searchText = z.string().max(200, 'Keep the search to 200 characters').default('')

export const xpAmount = z
  .int('XP is a whole number')
  .min(-1e9)
  .max(1e9)
  .refine((xp) => xp !== 0, 'Give an amount to add, or a negative one to take away.')

/** A share of XP or coin. */
export const share = exact.refine(
  (written) => fraction(written).lte(1000),
  'A share is at most 1,000',
)

/** The fields that ask for one page of a list. */
export function paging(
  most: number,
  usual = 50,
): Record<'offset' | 'limit', z.ZodDefault<z.ZodInt>> {
  return { offset: z.int().min(0).default(0), limit: z.int().min(1).max(most).default(usual) }
}

/** A row that the caller named, which an undo or another window may since have removed. */
export function found<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined)
    throw new Refusal('not-found', `There is no such ${what} in this campaign.`)
  return row
}
