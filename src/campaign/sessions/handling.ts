import { z } from 'zod'
import { fraction, toExact } from '../../rules/exact.ts'
import { moneyText, noPrice, valueOf, type Money } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { typedWhole } from '../../wording/typed-number.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { accountOf } from '../records/accounts.ts'
import { sessionOf } from '../records/sessions.ts'
import { typedSum } from '../treasury/sums.ts'
import { lootOf, placingOf } from './loot.ts'

export const lootEdit = z.object({
  id: rowId,
  magic: z.boolean().optional(),
  /** False for wages, trade and the like. */
  earnsXp: z.boolean().optional(),
  /** Null leaves coins to be split, and an item with the party. */
  holderId: rowId.nullable().optional(),
})
export const keepsakes = z.object({ ids: z.array(rowId).min(1) })
export const lootFate = z.object({
  id: rowId,
  fate: z.enum(['home', 'left', 'lost']),
  /** The session in which this befell it. The one in which it was found, if absent. */
  sessionId: rowId.optional(),
})
/** `part` is a number of items, or a sum of the heap's coins. */
export const lootSplit = z.object({ id: rowId, part: z.string().trim() })

export function editLoot(
  campaign: Campaign,
  { id, magic, earnsXp, holderId }: z.output<typeof lootEdit>,
): void {
  const { itemId, text, number } = lootOf(campaign, id)
  const holder = holderId ? accountOf(campaign, holderId) : undefined
  if (holder?.kind === 'outside')
    throw new Refusal('invalid', 'Choose a holder in the party.', 'holderId')
  if (itemId) campaign.store.update('item', itemId, { magic })
  campaign.store.update('loot', id, { earns_xp: earnsXp, holder_id: holderId })
  campaign.describe(
    holder ? `Handed ${text} to ${holder.name}` : `Changed ${text} in session ${number}`,
  )
}

/** A keepsake is an item whose price is nothing, so it no longer waits for one. */
export function markKeepsakes(campaign: Campaign, { ids }: z.output<typeof keepsakes>): void {
  const names = ids.map((id) => {
    const { itemId, rules, text } = lootOf(campaign, id)
    if (!itemId) throw new Refusal('invalid', `${text} is coin, so it has its value.`, 'ids')
    campaign.store.update('item', itemId, { price: noPrice(rules) })
    return text
  })
  campaign.describe(
    ids.length > 1
      ? `Marked ${counted(ids.length, 'find')} as keepsakes`
      : `Marked ${names.join()} as a keepsake`,
  )
}

export function setFate(
  campaign: Campaign,
  { id, fate, sessionId }: z.output<typeof lootFate>,
): void {
  const loot = lootOf(campaign, id)
  const session = sessionOf(campaign, sessionId ?? loot.sessionId)
  if (session.number < loot.number) {
    throw new Refusal(
      'invalid',
      `${loot.text} was not found until session ${loot.number}.`,
      'sessionId',
    )
  }
  campaign.store.update('loot', id, {
    fate_session_id: fate === 'left' ? null : session.id,
    lost: fate === 'lost',
  })
  const befell = {
    home: `came home in session ${session.number}`,
    left: 'is still out there',
    lost: `was lost in session ${session.number}`,
  }
  campaign.describe(`${loot.text} ${befell[fate]}`)
}

function coinsLess(rules: Ruleset, heap: Money, part: Money): Money {
  const ids = [...new Set([...Object.keys(heap), ...Object.keys(part)])]
  const left = ids.map((id) => [id, fraction(heap[id] ?? 0).sub(part[id] ?? 0)] as const)
  const some = left.filter(([, amount]) => amount.gt(0))
  if (
    some.length === 0 ||
    left.some(([, amount]) => amount.lt(0)) ||
    valueOf(rules, part).equals(0)
  ) {
    throw new Refusal(
      'invalid',
      `Give a part of the ${moneyText(rules, heap)}, in those coins.`,
      'part',
    )
  }
  return Object.fromEntries(some.map(([id, amount]) => [id, toExact(amount)]))
}

/** Makes a row of its own from part of a find, so that it can come home, or be handed out, apart. */
export function splitLoot(
  campaign: Campaign,
  { id, part }: z.output<typeof lootSplit>,
): { id: number } {
  const { store } = campaign
  const { find, rules, text, ...loot } = lootOf(campaign, id)
  const placing = placingOf({ ...loot, find })
  campaign.describe(`Divided ${text}`)
  if (find.kind === 'coins') {
    const coins = typedSum(rules, part, 'part')
    store.update('loot', id, { coins: coinsLess(rules, find.coins, coins) })
    return { id: store.insert('loot', { ...placing, label: find.name, coins }) }
  }
  const quantity = typedWhole(part) ?? 0
  if (quantity < 1 || quantity >= find.quantity) {
    const message =
      find.quantity > 1 ? `Give a number from 1 to ${find.quantity - 1}.` : 'There is only one.'
    throw new Refusal('invalid', message, 'part')
  }
  store.update('loot', id, { quantity: find.quantity - quantity })
  return { id: store.insert('loot', { ...placing, item_id: loot.itemId, quantity }) }
}
