import { z } from 'zod'
import { completeFind, isMagicIn } from '../../rules/library/finds.ts'
import type { Context } from '../../rules/lines/treasure/context.ts'
import type { Money } from '../../rules/money.ts'
import { singularsOf } from '../../wording/plurals.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { found } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'

export const halfItem = z.object({
  text: z.string().max(200_000),
  isBought: z.boolean().default(false),
})

export interface Item {
  id: number
  /** As the players know it. */
  name: string
  /** The GM's secret, or empty. */
  trueName: string
  magic: boolean
  /** Of one, as far as the players know today; null until it is valued. */
  price: Money | null
  /** As it seemed when it came, which is what its award goes by. */
  apparent: Money | null
  /** The GM's secret. */
  truePrice: Money | null
  /** The event that last brought a true value out. */
  revealId: number | null
}

/** The latest reveal of the item `i`. The unary plus lets SQLite use the index on the expression. */
function lastReveal(column: string): string {
  return `(SELECT ${column} FROM reveal WHERE item_id = +i.id ORDER BY at DESC LIMIT 1)`
}

/** SQL for what the players know one of the item `i` to be worth. */
export const KNOWN_PRICE = `coalesce(${lastReveal('price')}, i.price)`

type ItemRow = Record<'price' | 'apparent' | 'truePrice', string | null> &
  Pick<Item, 'id' | 'name' | 'trueName' | 'revealId'> & { magic: number }

export function itemOf({ store }: Campaign, id: number): Item {
  const row = store.get<ItemRow>(
    `SELECT i.id, i.name, i.magic, ${KNOWN_PRICE} AS price, i.price AS apparent,
            i.true_name AS trueName, i.true_price AS truePrice, ${lastReveal('id')} AS revealId
     FROM item i WHERE i.id = ?`,
    id,
  )
  const { magic, price, apparent, truePrice, ...item } = found(row, 'item')
  return {
    ...item,
    magic: Boolean(magic),
    price: fromJson<Money>(price),
    apparent: fromJson<Money>(apparent),
    truePrice: fromJson<Money>(truePrice),
  }
}

/** Whether items of this name are magic, if all that have been priced or marked agree. */
function isMagicNamed({ store }: Campaign, name: string): boolean | undefined {
  const names = JSON.stringify([name, `${name}s`, ...singularsOf(name)])
  const [magic, other] = store.column(
    `SELECT DISTINCT magic FROM json_each(?) n CROSS JOIN item ON name = n.value COLLATE NOCASE
     WHERE magic OR price NOT NULL`,
    names,
  )
  return magic === undefined || other !== undefined ? undefined : Boolean(magic)
}

/** What a line of treasure is read against where it names no taker, as in a purchase. */
export function itemContext(campaign: Campaign): Context {
  return {
    rules: campaign.rules,
    isMagic: (name) => isMagicNamed(campaign, name) ?? isMagicIn(libraryOf(campaign), name),
  }
}

export function completeItem(campaign: Campaign, half: z.output<typeof halfItem>): string[] {
  return completeFind(libraryOf(campaign), itemContext(campaign), half)
}
