import { z } from 'zod'
import { amountOf, moneyText, valueOf, type Amount } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { paging, rowId, searchText } from '../inputs.ts'
import { accountName, OUTSIDE } from '../records/accounts.ts'
import { itemOf } from '../records/items.ts'
import { sessionAt, type SessionRef } from '../records/sessions.ts'
import { truthOf } from './appraisal.ts'
import { patternsFor } from './search.ts'

export const inventoryFilter = z.object({
  holderId: rowId.optional(),
  text: searchText,
  ...paging(1000),
})

/** Some number of an item, with one holder. */
export interface Lot {
  id: number
  name: string
  magic: boolean
  quantity: number
  holderId: number
  holder: string
  /** Of one, and of all of them; null while not yet valued. */
  each: string | null
  value: Amount | null
  /** The true value of one, for the GM's eyes. */
  secret: string | null
  trueName: string | null
  /** The session in which it was found, or after which it was bought or given. */
  source: SessionRef | null
}

function sourceOf(campaign: Campaign, itemId: number): SessionRef | null {
  const { store } = campaign
  const foundIn = store.get<SessionRef>(
    'SELECT s.id, s.number, s.title FROM loot l JOIN session s ON s.id = l.session_id WHERE l.item_id = ?',
    itemId,
  )
  const came = store.value('SELECT min(at) FROM derived_transfer WHERE item_id = ?', itemId)
  return foundIn ?? sessionAt(campaign, came ?? 0)
}

/** The party's items, newest first. For the GM alone, since it holds true names and values. */
export function inventory(
  campaign: Campaign,
  { holderId, text, offset, limit }: z.output<typeof inventoryFilter>,
): { lots: Lot[]; count: number } {
  const { store, rules } = campaign
  const patterns = patternsFor(text)
  const matching = `FROM derived_goods g JOIN item i ON i.id = g.item_id
    WHERE g.account_id ${holderId ? '=' : '<>'} ? ${"AND i.name || ' ' || i.true_name GLOB ? ".repeat(patterns.length)}`
  const parameters = [holderId ?? OUTSIDE, ...patterns]
  const rows = store.all<Pick<Lot, 'id' | 'holderId' | 'quantity'>>(
    `SELECT i.id, g.account_id AS holderId, g.quantity ${matching}
     ORDER BY g.item_id DESC, g.account_id DESC LIMIT ? OFFSET ?`,
    ...[...parameters, limit, offset],
  )
  const lots = rows.map((row) => {
    const item = itemOf(campaign, row.id)
    const { name, magic, price } = item
    const truth = truthOf(rules, item)
    return {
      ...row,
      name,
      magic,
      holder: accountName(campaign, row.holderId),
      each: price && moneyText(rules, price),
      value: price && amountOf(rules, valueOf(rules, price).mul(row.quantity)),
      secret: truth.value ?? null,
      trueName: truth.name ?? null,
      source: sourceOf(campaign, row.id),
    }
  })
  return { lots, count: store.value(`SELECT count(*) ${matching}`, ...parameters) ?? 0 }
}
