import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { flagsWhere } from '../records/flags.ts'

/** A flag, as the GM read it. */
export const waiver = z.object({ eventId: rowId, text: z.string() })

/** Puts a flag to rest, and changes no figure. It is raised again if what it says changes. */
export function letStand(campaign: Campaign, { eventId, text }: z.output<typeof waiver>): void {
  const flag = flagsWhere(campaign, 'f.event_id = ?', eventId).find((each) => each.text === text)
  if (!flag) throw new Refusal('not-found', 'That flag has since changed or cleared.')
  const { accountId, message } = flag
  campaign.store.insert('waiver', { event_id: eventId, account_id: accountId, message })
  campaign.describe(`Ignored: ${text.replace(/\.$/, '')}`)
}
