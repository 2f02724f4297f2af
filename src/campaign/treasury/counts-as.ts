// Each of an item's two names can stand for an entry of the library: the one that players know,
// and the true one, which is as secret as the name itself.
import { z } from 'zod'
import { identify, isListed } from '../../rules/figures/kit.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { found, rowId, shortText } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'

/** An empty name lets the item's own speak for it. */
export const counting = z.object({
  id: rowId,
  countsAs: shortText.optional(),
  trueCountsAs: shortText.optional(),
})

export type Identity = Record<'name' | 'countsAs' | 'trueName' | 'trueCountsAs', string>

export function identityOf({ store }: Campaign, { id }: { id: number }): Identity {
  const identity = store.get<Identity>(
    `SELECT name, counts_as AS countsAs, true_name AS trueName, true_counts_as AS trueCountsAs
     FROM item WHERE id = ?`,
    id,
  )
  return found(identity, 'item')
}

function isInLibrary(campaign: Campaign, name: string): boolean {
  return isListed(identify(libraryOf(campaign), { id: 0, name, quantity: 1, place: 'carried' }))
}

export function countAs(campaign: Campaign, { id, ...names }: z.output<typeof counting>): void {
  const { name, trueName } = identityOf(campaign, { id })
  if (names.trueCountsAs && !trueName)
    throw new Refusal('invalid', `Give ${name} a true name first.`, 'trueCountsAs')
  for (const [field, entry] of Object.entries(names)) {
    if (!entry || isInLibrary(campaign, entry)) continue
    const message = `The library has no gear or magic item called “${entry}”. Choose one that it has, or add it there.`
    throw new Refusal('invalid', message, field)
  }
  campaign.store.update('item', id, {
    counts_as: names.countsAs,
    true_counts_as: names.trueCountsAs,
  })
  campaign.describe(`Changed what ${name} counts as`)
}

/** Keeps each entry with its name, as an item is disguised or its true name comes out. */
export function followNames(campaign: Campaign, id: number, was: Identity): void {
  const now = identityOf(campaign, { id })
  const set = (believed: string, truth = ''): void =>
    campaign.store.update('item', id, { counts_as: believed, true_counts_as: truth })
  if (now.trueName === was.trueName) return
  if (now.trueName === was.name) return set('', was.countsAs)
  if (now.trueName) return
  if (now.name !== was.trueName) return set(was.countsAs)
  const [entry] = [was.trueCountsAs, was.trueName, was.countsAs, was.name].filter(
    (name) => name && isInLibrary(campaign, name),
  )
  set(entry === undefined || entry === now.name ? '' : entry)
}
