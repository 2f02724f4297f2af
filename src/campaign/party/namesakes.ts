import { z } from 'zod'
import { folded } from '../../wording/folding.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { hasLeft } from '../records/status.ts'
import { memberOf } from './roster.ts'

/** `id` is of the character who has the name, or is to have it. A new one has none. */
export const naming = z.object({ name: z.string().trim(), id: rowId.optional() })

/** A caution if someone else has the name. Two may share one, as an heir often takes it. */
export function namesakeOf(
  campaign: Campaign,
  { name, id }: z.output<typeof naming>,
): string | null {
  const namesake = campaign.store
    .all<{ id: number; name: string }>('SELECT id, name FROM character ORDER BY id DESC')
    .find((other) => other.id !== id && folded(other.name) === folded(name))
  if (!namesake) return null
  const { classText, status } = memberOf(campaign, namesake.id)
  const which = hasLeft(status) ? `${classText}, ${status}` : classText
  return `Another character is called ${namesake.name} (${which}). Lists and links will not tell them apart.`
}
