import { z } from 'zod'
import { readMoney, writeMoney } from '../../rules/lines/price.ts'
import { surely } from '../../rules/lines/sure.ts'
import { moneyText, valueOf, type Money } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { record } from '../records/events.ts'
import { itemOf, type Item } from '../records/items.ts'
import { openName, openText } from '../records/secret-names.ts'
import { awardsOfItem } from '../story/reveals.ts'
import { followNames, identityOf } from './counts-as.ts'

/** Values are of one, as typed. An empty one means none. */
export const itemEdit = z.object({
  id: rowId,
  name: openName.optional(),
  /** What it really is, for the GM alone. */
  trueName: openText.optional(),
  magic: z.boolean().optional(),
  value: z.string().trim().optional(),
  trueValue: z.string().trim().optional(),
  /** For the GM alone. */
  note: z.string().trim().optional(),
  /** True brings the true value out, now. False takes the last reveal back. */
  reveal: z.boolean().optional(),
  /** Makes the true name the one that players know. */
  revealName: z.boolean().optional(),
})

/** The true value, while it differs from what the players know. */
function secretOf(rules: Ruleset, { price, truePrice }: Item): Money | null {
  const known = price && truePrice && valueOf(rules, price).equals(valueOf(rules, truePrice))
  return known ? null : truePrice
}

/** What the players have yet to learn of an item, in words. For them, it is always empty. */
export interface Truth {
  name?: string
  /** Of one. */
  value?: string
}

export function truthOf(rules: Ruleset, item: Item): Truth {
  const price = secretOf(rules, item)
  return { name: item.trueName || undefined, value: price ? moneyText(rules, price) : undefined }
}

export interface Appraisal extends Required<
  Omit<z.output<typeof itemEdit>, 'reveal' | 'revealName'>
> {
  /** What it has been shown to be worth, once the truth is out. */
  revealed: string | null
}

/** An item as `editItem` takes it. For the GM alone, since it holds the true value. */
export function appraisalOf(campaign: Campaign, { id }: { id: number }): Appraisal {
  const { rules } = campaign
  const item = itemOf(campaign, id)
  const written = (price: Money | null): string => (price ? writeMoney(rules, price) : '')
  return {
    id,
    name: item.name,
    trueName: item.trueName,
    magic: item.magic,
    value: written(item.apparent),
    trueValue: written(secretOf(rules, item)),
    note: campaign.store.value<string>('SELECT note FROM item WHERE id = ?', id) ?? '',
    revealed: item.revealId && item.price ? moneyText(rules, item.price) : null,
  }
}

function revealName(campaign: Campaign, id: number): void {
  const was = identityOf(campaign, { id })
  const { name, trueName } = was
  if (!trueName) throw new Refusal('invalid', `Give ${name} a true name to reveal.`, 'trueName')
  campaign.store.update('item', id, { name: trueName, true_name: '' })
  followNames(campaign, id, was)
  campaign.describe(`Revealed that ${name} is ${trueName}`)
}

function revealValue(campaign: Campaign, id: number): void {
  const item = itemOf(campaign, id)
  const price = secretOf(campaign.rules, item)
  if (!price) {
    throw new Refusal(
      'invalid',
      'Give a true value other than the one the players know.',
      'trueValue',
    )
  }
  // With no award to add to, the truth is simply its value from now on.
  if (item.revealId || awardsOfItem(campaign, id).length > 0) {
    record(campaign, 'reveal', { itemId: id, name: item.name, price })
  } else campaign.store.update('item', id, { price })
  campaign.describe(`Revealed that ${item.name} is worth ${moneyText(campaign.rules, price)}`)
}

function takeRevealBack(campaign: Campaign, id: number): void {
  const { name, revealId } = itemOf(campaign, id)
  if (!revealId) throw new Refusal('invalid', `No true value of ${name} has been revealed.`)
  campaign.store.remove('event', revealId)
  campaign.describe(`Took back what was revealed of ${name}`)
}

/** A new `value` is a correction: the award that the item came home in is worked out again. */
export function editItem(campaign: Campaign, edit: z.output<typeof itemEdit>): void {
  const { store, rules } = campaign
  const { id, name, trueName, magic, note } = edit
  const was = appraisalOf(campaign, edit)
  const read = (field: 'value' | 'trueValue'): Money | null | undefined => {
    const typed = edit[field]
    if (typed === undefined || typed === was[field]) return undefined
    return typed === '' ? null : surely(readMoney(rules, typed), field)
  }
  const price = read('value')
  const names = identityOf(campaign, edit)
  store.update('item', id, {
    name,
    magic,
    note,
    price,
    true_name: trueName,
    true_price: read('trueValue'),
  })
  followNames(campaign, id, names)
  if (price) campaign.describe(`Valued ${name ?? was.name} at ${moneyText(rules, price)}`)
  else if (name && name !== was.name) campaign.describe(`Renamed ${was.name} to ${name}`)
  else campaign.describe(`Changed the appraisal of ${was.name}`)
  if (edit.revealName) revealName(campaign, id)
  if (edit.reveal) revealValue(campaign, id)
  if (edit.reveal === false) takeRevealBack(campaign, id)
}
