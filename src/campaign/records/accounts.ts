import type { Coins } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import type { Store } from '../database/store.ts'
import { found } from '../inputs.ts'

/** Where treasure comes from, and where what is spent goes. */
export const OUTSIDE = 1
export const FUND = 2

export interface Account {
  id: number
  kind: 'outside' | 'fund' | 'purse' | 'bank' | 'stash'
  name: string
  characterId: number | null
}

const ACCOUNTS = `SELECT a.id, a.kind, coalesce(c.name, a.name) AS name, a.character_id AS characterId
  FROM account a LEFT JOIN character c ON c.id = a.character_id`

export function accountOf({ store }: Campaign, id: number): Account {
  return found(store.get<Account>(`${ACCOUNTS} WHERE a.id = ?`, id), 'holder')
}

/** For SQL: the account `a` has coin or items, or is overdrawn. */
export const HOLDS_ANYTHING = `(EXISTS (SELECT 1 FROM derived_coins WHERE account_id = a.id)
  OR EXISTS (SELECT 1 FROM derived_goods WHERE account_id = a.id))`

/** For SQL: `a` was merged away. It opens again should a correction leave anything in it. */
export const CLOSED = `(a.merged AND NOT ${HOLDS_ANYTHING})`

/** Everyone and everything that the ledger can name, closed or not. */
export function holdersEver({ store }: Campaign): Account[] {
  return store.all(`${ACCOUNTS} WHERE a.kind <> 'outside' ORDER BY a.id`)
}

/** Everyone and everything that can hold treasure, with only some characters' purses if so asked. */
export function holders(
  { store }: Campaign,
  { characterIds }: { characterIds?: number[] } = {},
): Account[] {
  return store.all(
    `${ACCOUNTS} WHERE a.kind <> 'outside' AND NOT ${CLOSED} AND (@ids IS NULL OR a.character_id IS NULL
       OR a.character_id IN (SELECT value FROM json_each(@ids))) ORDER BY a.id`,
    { ids: characterIds ? JSON.stringify(characterIds) : null },
  )
}

export function accountName(campaign: Campaign, id: number): string {
  return accountOf(campaign, id).name
}

/** A dealing can name a holder who has since been removed, having never held anything. */
export function stillExists(store: Store, accountId: number): boolean {
  return store.value('SELECT 1 FROM account WHERE id = ?', accountId) !== undefined
}

export function purseOf(store: Store, characterId: number | null): number {
  return found(
    store.value('SELECT id FROM account WHERE character_id = ?', characterId),
    'character',
  )
}

export function coinsHeld(store: Store, accountId: number): Coins {
  const rows = store.all<{ coin: string; count: number }>(
    'SELECT coin, count FROM derived_coins WHERE account_id = ?',
    accountId,
  )
  return Object.fromEntries(rows.map(({ coin, count }) => [coin, count]))
}
