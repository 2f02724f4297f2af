import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { label, rowId } from '../inputs.ts'
import { accountOf, holders, type Account } from '../records/accounts.ts'

export const newHolder = z.object({ kind: z.enum(['bank', 'stash']), name: label })
export const holderName = z.object({ id: rowId, name: label })

/** The ledger knows holders by name alone, so two of a name could not be told apart. */
function refuseTakenName(campaign: Campaign, name: string, ownId?: number): void {
  const same = (other: Account): boolean => other.name.toLowerCase() === name.toLowerCase()
  if (holders(campaign).some((other) => other.id !== ownId && same(other))) {
    throw new Refusal('invalid', `There is already a holder called ${name}.`, 'name')
  }
}

function bankOrStash(campaign: Campaign, id: number): Account {
  const account = accountOf(campaign, id)
  if (account.kind === 'bank' || account.kind === 'stash') return account
  throw new Refusal('invalid', `${account.name} is not a bank or a stash.`)
}

export function addHolder(campaign: Campaign, input: z.output<typeof newHolder>): { id: number } {
  refuseTakenName(campaign, input.name)
  campaign.describe(`Added the ${input.kind} ${input.name}`)
  return { id: campaign.store.insert('account', input) }
}

export function renameHolder(campaign: Campaign, { id, name }: z.output<typeof holderName>): void {
  campaign.describe(`Renamed ${bankOrStash(campaign, id).name} to ${name}`)
  refuseTakenName(campaign, name, id)
  campaign.store.update('account', id, { name })
}

export function removeHolder(campaign: Campaign, { id }: { id: number }): void {
  const { name, kind } = bankOrStash(campaign, id)
  if (
    campaign.store.value('SELECT 1 FROM derived_transfer WHERE from_id = ? OR to_id = ?', id, id)
  ) {
    throw new Refusal('invalid', `${name} is in the ledger, so cannot be removed.`)
  }
  campaign.store.remove('account', id)
  campaign.describe(`Removed the ${kind} ${name}`)
}
