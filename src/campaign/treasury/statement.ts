import type { Fraction } from '../../rules/exact.ts'
import { valueOf } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import {
  coinsGained,
  transfersWhere,
  type LinePlace,
  type PostedTransfer,
} from '../ledger/transfers.ts'
import { entryOf, halvesOf, type Entry } from './entries.ts'
import { changeBy } from './ledger.ts'

/** A stretch of the story, as one holder's lines or, with none, as everyone's. */
export interface Stretch {
  from: number
  until: number
  holderId?: number
}

export interface Movement extends Entry {
  /** In coin, for the holder or else for the whole party. */
  change: Fraction
}

const WITHIN = `at >= @from AND at < @until AND kind IS NOT NULL
  AND (@holderId IS NULL OR @holderId IN (+from_id, +to_id))`

export function linesWithin({ store }: Campaign, { holderId, ...span }: Stretch): number {
  const sql = `SELECT count(*) FROM derived_transfer WHERE ${WITHIN}`
  return store.value(sql, { ...span, holderId: holderId ?? null }) ?? 0
}

/** The worth of an account's coin just before a place in the story. */
export function coinBefore({ store, rules }: Campaign, accountId: number, at: number): Fraction {
  const start = (place: number): LinePlace => ({ at: place, line: 0 })
  return valueOf(rules, coinsGained(store, accountId, start(0), start(at)))
}

/** Oldest first. */
export function movementsWithin(campaign: Campaign, { holderId, ...span }: Stretch): Movement[] {
  const { store, rules } = campaign
  const parameters = { ...span, holderId: holderId ?? null }
  return transfersWhere(store, `${WITHIN} ORDER BY at, line`, parameters).map((line) => ({
    ...entryOf(campaign, line),
    change: changeBy(rules, halvesOf(campaign, line), holderId),
  }))
}

/** Every line of the ledger, oldest first. */
export function allTransfers({ store }: Campaign): PostedTransfer[] {
  return transfersWhere(store, '1 ORDER BY at, line')
}
