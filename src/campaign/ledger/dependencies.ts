import type { Coins } from '../../rules/money.ts'
import { fromJson, type Store } from '../database/store.ts'
import type { Transfer } from './transfers.ts'

/** A part of what an account holds or owes. `goods` and `loans` are all of either at once. */
export type Subject = 'coins' | 'goods' | 'loans' | `item ${number}` | `loan ${number}`

/** Something that an event looked up, so that it is posted again if the past of that changes. */
export interface Dependency {
  accountId: number
  subject: Subject
  /** Set where it asked only whether these coins were there. While they are, it is not posted again. */
  enough: Coins | null
}

export interface EventPlace {
  id: number
  at: number
}

/** What a line of the ledger changes, for both of its accounts. */
export function subjectsOf({ coins, itemId, loanId }: Transfer): Subject[] {
  const subjects: Subject[] = coins ? ['coins'] : []
  if (itemId !== null) subjects.push('goods', `item ${itemId}`)
  if (loanId !== null) subjects.push('loans', `loan ${loanId}`)
  return subjects
}

/** Whether a purse has these very coins, and is overdrawn in none. */
export function covers(purse: Coins, coins: Coins): boolean {
  return Object.keys({ ...purse, ...coins }).every((id) => (purse[id] ?? 0) >= (coins[id] ?? 0))
}

export function keepDependency(store: Store, { id, at }: EventPlace, dependency: Dependency): void {
  const { accountId, subject, enough } = dependency
  store.run(
    'INSERT INTO derived_dependency VALUES (?, ?, ?, ?, ?)',
    ...[id, accountId, subject, at, enough && JSON.stringify(enough)],
  )
}

/** The events after a place that looked this up. */
export function dependentsOf(
  store: Store,
  accountId: number,
  subject: Subject,
  after: number,
): (EventPlace & Pick<Dependency, 'enough'>)[] {
  return store
    .all<EventPlace & { enough: string | null }>(
      `SELECT e.id, e.at, r.enough FROM derived_dependency r JOIN event e ON e.id = r.event_id
       WHERE r.account_id = ? AND r.subject = ? AND r.at > ?`,
      ...[accountId, subject, after],
    )
    .map((row) => ({ ...row, enough: fromJson<Coins>(row.enough) }))
}
