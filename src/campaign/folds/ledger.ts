import { isDeepStrictEqual } from 'node:util'
import TinyQueue from 'tinyqueue'
import { addCoins, type Coins } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { chargeBankFees } from '../ledger/bank-fee.ts'
import { Books } from '../ledger/books.ts'
import {
  covers,
  keepDependency,
  dependentsOf,
  subjectsOf,
  type EventPlace,
  type Subject,
} from '../ledger/dependencies.ts'
import { partiesTo } from '../ledger/loans.ts'
import {
  coinsBefore,
  coinsGained,
  post,
  transfersWhere,
  unpost,
  type PostedTransfer,
} from '../ledger/transfers.ts'
import { FUND, OUTSIDE } from '../records/accounts.ts'
import { eventsWhere, type StoryEvent } from '../records/events.ts'
import { effectsOf } from '../story/kinds.ts'
import type { Stale } from './stale.ts'

/** An event to post again, unless an account still has the coins that it asked for. */
interface Visit extends EventPlace {
  unless?: { accountId: number; enough: Coins }
}

/**
 * Posts stale events again, in story order. Where an event's lines come out differently, the later
 * events that looked up what they moved are stale too; nothing else is visited.
 */
class LedgerFold {
  readonly #campaign: Campaign
  readonly #queue = new TinyQueue<Visit>([], (a, b) => a.at - b.at)
  readonly #posted = new Set<number>()
  /** For each subject of each account, the place after which its dependents are already queued. */
  readonly #invalidated = new Map<string, number>()
  /** For each account, the coins that it held just before some place. It only moves forward. */
  readonly #cursors = new Map<number, { at: number; coins: Coins }>()

  constructor(campaign: Campaign) {
    this.#campaign = campaign
  }

  run(eventIds: Iterable<number>): void {
    const { store } = this.#campaign
    for (const id of eventIds) {
      const at = store.value('SELECT at FROM event WHERE id = ?', id)
      // The lines of a deleted or moved event go first, so that no balance ever counts them.
      const strays = transfersWhere(store, 'event_id = ? AND at IS NOT ?', id, at ?? null)
      this.#replace(strays, [])
      if (at === undefined) this.#forget(id)
      else this.#queue.push({ id, at })
    }
    for (let next = this.#queue.pop(); next; next = this.#queue.pop()) {
      if (this.#stands(next)) continue
      this.#posted.add(next.id)
      for (const event of eventsWhere(this.#campaign, 'id = ?', next.id)) this.#post(event)
    }
  }

  #stands({ id, at, unless }: Visit): boolean {
    if (this.#posted.has(id)) return true
    return unless !== undefined && covers(this.#coinsBefore(unless.accountId, at), unless.enough)
  }

  #forget(eventId: number): void {
    const { store } = this.#campaign
    store.run('DELETE FROM derived_dependency WHERE event_id = ?', eventId)
    store.run('DELETE FROM derived_flag WHERE event_id = ? AND account_id IS NOT NULL', eventId)
  }

  #post(event: StoryEvent): void {
    const { store } = this.#campaign
    const { id: eventId, at } = event
    const books = new Books(this.#campaign, event, (account) => this.#coinsBefore(account, at))
    effectsOf(event).post?.(books, event)
    chargeBankFees(books, event)

    this.#forget(eventId)
    for (const dependency of books.dependencies.values()) keepDependency(store, event, dependency)
    for (const { accountId, message } of books.shortfalls) {
      store.insert('derived_flag', {
        event_id: eventId,
        kind: 'overdraft',
        account_id: accountId,
        message,
      })
    }
    const stored = transfersWhere(store, 'at = ? ORDER BY line', at)
    const fresh = books.transfers.map((transfer, line) => ({ ...transfer, at, line, eventId }))
    this.#replace(
      stored.filter((old) => !isDeepStrictEqual(old, fresh[old.line])),
      fresh.filter((now) => !isDeepStrictEqual(now, stored[now.line])),
    )
  }

  #replace(outdated: PostedTransfer[], fresh: PostedTransfer[]): void {
    const { store } = this.#campaign
    for (const transfer of outdated) unpost(store, transfer)
    for (const transfer of fresh) post(store, transfer)
    for (const line of [...outdated, ...fresh]) {
      for (const subject of subjectsOf(line)) {
        // What is owed bears on every heir to the loan, and not only on the two in this line.
        const heirs = line.loanId && subject === 'loans' ? partiesTo(store, line.loanId) : []
        const holders = subject.startsWith('loan ') ? [FUND] : [line.from, line.to, ...heirs]
        for (const id of holders) this.#queueDependents(id, subject, line.at)
      }
    }
  }

  #queueDependents(accountId: number, subject: Subject, at: number): void {
    const key = `${accountId} ${subject}`
    if (accountId === OUTSIDE || (this.#invalidated.get(key) ?? Infinity) <= at) return
    this.#invalidated.set(key, at)
    for (const { enough, ...place } of dependentsOf(this.#campaign.store, accountId, subject, at)) {
      this.#queue.push(enough ? { ...place, unless: { accountId, enough } } : place)
    }
  }

  /** Counts back from today's balance at first, since most changes are to the recent past. */
  #coinsBefore(account: number, at: number): Coins {
    const { store } = this.#campaign
    const cursor = this.#cursors.get(account)
    if (cursor?.at === at) return cursor.coins
    const here = { at, line: 0 }
    const coins = cursor
      ? addCoins(cursor.coins, coinsGained(store, account, { at: cursor.at, line: 0 }, here))
      : coinsBefore(store, account, at)
    this.#cursors.set(account, { at, coins })
    return coins
  }
}

export function refoldLedger(campaign: Campaign, stale: Stale): void {
  new LedgerFold(campaign).run(stale.events)
}
