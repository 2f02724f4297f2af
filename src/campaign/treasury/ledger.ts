import { z } from 'zod'
import { sum, ZERO, type Fraction } from '../../rules/exact.ts'
import { amountOf, valueOf, type Amount } from '../../rules/money.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { rowId, searchText } from '../inputs.ts'
import {
  coinsGained,
  LEDGER_END,
  LINE_KINDS,
  transfersWhere,
  type LinePlace,
  type PostedTransfer,
} from '../ledger/transfers.ts'
import { coinsHeld, OUTSIDE } from '../records/accounts.ts'
import { almanacIfAny, datedIfAny, type Dated } from '../records/almanac.ts'
import { flagsWhere } from '../records/flags.ts'
import { chapterStart } from '../records/order.ts'
import { sessionOf } from '../records/sessions.ts'
import { entryOf, halvesOf, type Entry } from './entries.ts'
import { patternsFor } from './search.ts'

export const ledgerFilter = z.object({
  holderId: rowId.optional(),
  /** What happened in this session, and after it until the next. */
  sessionId: rowId.optional(),
  itemId: rowId.optional(),
  kinds: z.array(z.enum(LINE_KINDS)).optional(),
  /** Leaves out the lines in which no coin moved. */
  coinOnly: z.boolean().default(false),
  text: searchText,
  /** The `older` of the page before. */
  before: z.object({ at: z.int(), line: z.int() }).optional(),
  limit: z.int().min(1).max(1000).default(50),
})

export interface LedgerEntry extends Entry {
  date: Dated | null
  /** In coin, for the holder or else for the whole party: what it did, and what that left. */
  change: Amount
  balance: Amount
  /** What a correction has left wrong with it. */
  flags: string[]
}

export interface LedgerPage {
  /** Newest first. */
  entries: LedgerEntry[]
  older: LinePlace | null
}

type Clause = [sql: string, ...parameters: unknown[]]

const NAMED = `(SELECT a.id FROM account a LEFT JOIN character c ON c.id = a.character_id
  WHERE a.id <> ${OUTSIDE} AND coalesce(c.name, a.name) GLOB ?)`

/**
 * The unary plus keeps SQLite walking the ledger in order, rather than sorting a holder's every
 * line.
 */
function clausesFor(campaign: Campaign, filter: z.output<typeof ledgerFilter>): Clause[] {
  const { holderId, sessionId, itemId, kinds, coinOnly, text, before } = filter
  const clauses: Clause[] = [['kind IS NOT NULL']]
  if (before) clauses.push(['(at, line) < (?, ?)', before.at, before.line])
  if (holderId) clauses.push(['? IN (+from_id, +to_id)', holderId])
  if (itemId) clauses.push(['item_id = ?', itemId])
  if (kinds) clauses.push(['kind IN (SELECT value FROM json_each(?))', JSON.stringify(kinds)])
  if (coinOnly) clauses.push(["(coins IS NOT NULL OR kind IN ('purchase', 'sale'))"])
  if (sessionId) {
    const { number } = sessionOf(campaign, sessionId)
    clauses.push(['at >= ? AND at < ?', chapterStart(number), chapterStart(number + 1)])
  }
  for (const pattern of patternsFor(text.replace(/(?<=\d),(?=\d{3})/g, ''))) {
    clauses.push([
      `(memo GLOB ? OR coins GLOB ? OR +from_id IN ${NAMED} OR +to_id IN ${NAMED}
        OR +item_id IN (SELECT id FROM item WHERE name GLOB ?)
        OR loot_id IN (SELECT id FROM loot WHERE label GLOB ?))`,
      ...Array<string>(6).fill(pattern),
    ])
  }
  return clauses
}

/** The whole party's balance is the negative of the outside account's. */
function viewpointOf(holderId: number | undefined): [account: number, sign: number] {
  return holderId ? [holderId, 1] : [OUTSIDE, -1]
}

/** What some lines did to a holder's coin or, with none, to the whole party's. */
export function changeBy(rules: Ruleset, lines: PostedTransfer[], holderId?: number): Fraction {
  const [account, sign] = viewpointOf(holderId)
  const gain = ({ from, to, coins }: PostedTransfer): Fraction =>
    coins && [from, to].includes(account)
      ? valueOf(rules, coins).mul(to === account ? sign : -sign)
      : ZERO
  return sum(lines.map(gain))
}

/** Newest first, each with its true balance, whatever the filter hides between them. */
export function ledgerPage(campaign: Campaign, filter: z.output<typeof ledgerFilter>): LedgerPage {
  const { store, rules } = campaign
  const clauses = clausesFor(campaign, filter)
  const lines = transfersWhere(
    store,
    `${clauses.map(([sql]) => sql).join(' AND ')} ORDER BY at DESC, line DESC LIMIT ?`,
    ...clauses.flatMap(([, ...parameters]) => parameters),
    filter.limit + 1,
  )

  const [account, sign] = viewpointOf(filter.holderId)
  let held = valueOf(rules, coinsHeld(store, account))
  const almanac = almanacIfAny(campaign)
  let reached = LEDGER_END
  const entries = lines.slice(0, filter.limit).map((line) => {
    const halves = halvesOf(campaign, line)
    const after = { at: line.at, line: line.line + halves.length }
    held = held.sub(valueOf(rules, coinsGained(store, account, after, reached)))
    reached = after
    const flags = flagsWhere(
      campaign,
      'f.event_id = ? AND f.account_id IN (?, ?)',
      line.eventId,
      line.from,
      line.to,
    )
    const entry = entryOf(campaign, line)
    return {
      ...entry,
      date: datedIfAny(almanac, entry.day),
      change: amountOf(rules, changeBy(rules, halves, filter.holderId)),
      balance: amountOf(rules, held.mul(sign)),
      flags: flags.map((flag) => flag.text),
    }
  })
  const last = entries.at(-1)
  return {
    entries,
    older: last && lines.length > entries.length ? { at: last.at, line: last.line } : null,
  }
}
