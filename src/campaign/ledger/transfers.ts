import { addCoins, scaleCoins, type Coins } from '../../rules/money.ts'
import { fromJson, type Store } from '../database/store.ts'
import { coinsHeld } from '../records/accounts.ts'

export const LINE_KINDS = [
  'find',
  'share',
  'income',
  'spending',
  'gift',
  'bequest',
  'purchase',
  'sale',
  'change',
  'fee',
  'loan',
  'repayment',
  'write-off',
] as const
export type LineKind = (typeof LINE_KINDS)[number]

/** One line of the ledger: coins, or some number of an item, going from one account to another. */
export interface Transfer {
  from: number
  to: number
  coins: Coins | null
  itemId: number | null
  quantity: number | null
  lootId: number | null
  /** Null on the second half of a swap, which is read with the line before it. */
  kind: LineKind | null
  /** The loan that it makes, repays, forgives or passes on, and the coins that it counts for. */
  loanId: number | null
  debt: Coins | null
  memo: string
}

export interface LinePlace {
  at: number
  line: number
}

export type PostedTransfer = Transfer & LinePlace & { eventId: number }

/** The stored lines that meet an SQL condition, which may end in its own order and limit. */
export function transfersWhere(
  store: Store,
  condition: string,
  ...parameters: unknown[]
): PostedTransfer[] {
  return store
    .all<Omit<PostedTransfer, 'coins' | 'debt'> & Record<'coins' | 'debt', string | null>>(
      `SELECT at, line, event_id AS eventId, from_id AS "from", to_id AS "to", coins,
              item_id AS itemId, quantity, loot_id AS lootId, kind, loan_id AS loanId, debt, memo
       FROM derived_transfer WHERE ${condition}`,
      ...parameters,
    )
    .map((row) => ({ ...row, coins: fromJson<Coins>(row.coins), debt: fromJson<Coins>(row.debt) }))
}

export const LEDGER_END: LinePlace = { at: Infinity, line: 0 }

const heapsBy = (side: string): string =>
  `SELECT coins FROM derived_transfer
   WHERE ${side} = ? AND (at, line) >= (?, ?) AND (at, line) < (?, ?) AND coins IS NOT NULL`
const [TAKEN, GIVEN] = [heapsBy('to_id'), heapsBy('from_id')]

/** The coins that an account gained, or lost, from one line of the ledger up to another. */
export function coinsGained(
  store: Store,
  accountId: number,
  from: LinePlace,
  until: LinePlace,
): Coins {
  const gained: Coins = {}
  const count = (sql: string, sign: number): void => {
    for (const heap of store.column<string>(
      sql,
      accountId,
      from.at,
      from.line,
      until.at,
      until.line,
    )) {
      for (const [coin, n] of Object.entries(fromJson<Coins>(heap))) {
        gained[coin] = (gained[coin] ?? 0) + sign * n
      }
    }
  }
  count(TAKEN, +1)
  count(GIVEN, -1)
  return addCoins(gained)
}

/** What an account held just before a place, counted back from today's balance. */
export function coinsBefore(store: Store, accountId: number, at: number): Coins {
  const since = coinsGained(store, accountId, { at, line: 0 }, LEDGER_END)
  return addCoins(coinsHeld(store, accountId), scaleCoins(since, -1))
}

export function goodsBefore(
  store: Store,
  accountId: number,
  at: number,
): { itemId: number; quantity: number }[] {
  return store.all(
    `SELECT item_id AS itemId, sum(quantity * ((to_id = @accountId) - (from_id = @accountId))) AS quantity
     FROM derived_transfer
     WHERE (from_id = @accountId OR to_id = @accountId) AND +item_id IS NOT NULL AND +at < @at
     GROUP BY 1 HAVING sum(quantity * ((to_id = @accountId) - (from_id = @accountId))) > 0 ORDER BY 1`,
    { accountId, at },
  )
}

/** A balance is a row for each thing held, and no row for what is not. */
function adjust(
  store: Store,
  accountId: number,
  { coins, itemId, quantity }: Transfer,
  sign: number,
): void {
  for (const [coin, count] of Object.entries(coins ?? {})) {
    store.run(
      'INSERT INTO derived_coins VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count',
      accountId,
      coin,
      sign * count,
    )
    store.run(
      'DELETE FROM derived_coins WHERE account_id = ? AND coin = ? AND count = 0',
      accountId,
      coin,
    )
  }
  if (itemId === null || quantity === null) return
  store.run(
    'INSERT INTO derived_goods VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET quantity = quantity + excluded.quantity',
    accountId,
    itemId,
    sign * quantity,
  )
  store.run(
    'DELETE FROM derived_goods WHERE account_id = ? AND item_id = ? AND quantity = 0',
    accountId,
    itemId,
  )
}

/** The same coins are always the same text, however they were counted out. */
function coinsJson(coins: Coins | null): string | null {
  return coins && JSON.stringify(coins, Object.keys(coins).sort())
}

export function post(store: Store, transfer: PostedTransfer): void {
  const { at, line, eventId, from, to, coins, itemId, quantity } = transfer
  const { lootId, kind, loanId, debt, memo } = transfer
  store.run(
    'INSERT INTO derived_transfer VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[at, line, eventId, from, to, coinsJson(coins), itemId, quantity],
    ...[lootId, kind, loanId, coinsJson(debt), memo],
  )
  adjust(store, from, transfer, -1)
  adjust(store, to, transfer, +1)
}

export function unpost(store: Store, transfer: PostedTransfer): void {
  store.run('DELETE FROM derived_transfer WHERE at = ? AND line = ?', transfer.at, transfer.line)
  adjust(store, transfer.from, transfer, +1)
  adjust(store, transfer.to, transfer, -1)
}
