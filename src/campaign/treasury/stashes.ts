import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { label, rowId } from '../inputs.ts'
import { accountOf, holders, type Account } from '../records/accounts.ts'
import { record } from '../records/events.ts'
import { findsOnTheWay } from '../records/heirs.ts'
import { placeNow } from '../records/order.ts'
import { feeText } from './entries.ts'
import { heir } from './terms.ts'

const kind = z.enum(['bank', 'stash'])
export const newHolder = z.object({ kind, name: label })
export const holderKind = z.object({ id: rowId, kind })
export const merger = z.object({ id: rowId, into: heir.shape.to })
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

/** It has been one all along, so the fees on its past withdrawals follow. */
export function setHolderKind(campaign: Campaign, { id, kind }: z.output<typeof holderKind>): void {
  campaign.describe(`Made ${bankOrStash(campaign, id).name} a ${kind}`)
  campaign.store.update('account', id, { kind })
}

/** The names of the regular payments to or from a holder, or only of those between it and another. */
function upkeepNaming({ store }: Campaign, id: number, otherId = id): string[] {
  return store.column<string>(
    'SELECT name FROM upkeep WHERE ? IN (from_id, to_id) AND ? IN (from_id, to_id) ORDER BY id',
    id,
    otherId,
  )
}

/**
 * All that it holds, owes and awaits passes on from now. Its past stays its own, since an earlier
 * split of all its coin would come to more if it were told of the other holder.
 */
export function mergeHolder(campaign: Campaign, { id, into }: z.output<typeof merger>): void {
  const { store } = campaign
  const [{ name, kind }, taker] = [bankOrStash(campaign, id), accountOf(campaign, into)]
  if (id === into) throw new Refusal('invalid', 'Choose another holder.', 'into')
  const between = upkeepNaming(campaign, id, into)
  if (between.length > 0) {
    const message = `${taker.name} would be paying themselves ${listed(between)}. Stop that under Wages and upkeep first.`
    throw new Refusal('invalid', message, 'into')
  }
  for (const find of findsOnTheWay(campaign, id, placeNow(campaign))) {
    store.update('loot', find.id, { holder_id: into })
  }
  store.run('UPDATE upkeep SET from_id = ? WHERE from_id = ?', into, id)
  store.run('UPDATE upkeep SET to_id = ? WHERE to_id = ?', into, id)
  const memo = `The ${kind} was merged`
  const eventId = record(campaign, 'bequest', { from: id, to: into, debts: true, memo })
  store.update('account', id, { merged: true })
  campaign.refold()
  campaign.describe(`Merged the ${kind} ${name} into ${taker.name}${feeText(campaign, eventId)}`)
}

/** What has been arranged for a holder and would be lost with them, as the rest of a sentence. */
export function arrangementsOf(campaign: Campaign, id: number): string | undefined {
  const payments = upkeepNaming(campaign, id)
  if (payments.length > 0) return `has a part in the regular payment of ${listed(payments)}`
  return findsOnTheWay(campaign, id, placeNow(campaign)).length > 0
    ? 'has treasure on its way'
    : undefined
}

export function removeHolder(campaign: Campaign, { id }: { id: number }): void {
  const { name, kind } = bankOrStash(campaign, id)
  const { store } = campaign
  const use = store.value('SELECT 1 FROM derived_transfer WHERE from_id = ? OR to_id = ?', id, id)
    ? 'is in the ledger'
    : arrangementsOf(campaign, id)
  if (use) {
    const message = `${name} ${use}, so cannot be removed. Merge it into another holder instead.`
    throw new Refusal('invalid', message)
  }
  store.remove('account', id)
  campaign.describe(`Removed the ${kind} ${name}`)
}
