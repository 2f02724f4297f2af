import { ZERO } from '../../rules/exact.ts'
import type { Find } from '../../rules/lines/readings.ts'
import { valueOf } from '../../rules/money.ts'
import type { Campaign } from '../campaign.ts'
import { plain } from '../names.ts'
import { coinsHeld, FUND, holders, OUTSIDE } from '../records/accounts.ts'
import { record, type Placing } from '../records/events.ts'
import { awardPlace, placeAfter } from '../records/order.ts'
import { beginSession } from '../sessions/log.ts'
import { columnsFor } from '../sessions/loot.ts'
import { addHolder } from '../treasury/stashes.ts'
import type { Goods, LootEntry } from './entries.ts'
import type { Taken, Terms } from './filtering.ts'
import { remember, type Made } from './fingerprints.ts'
import { holderAmong } from './stashes.ts'

const MEMO_LENGTH = 500

/** A sheet's note may be the GM's own, so it follows as a secret. */
function memoOf(parts: string[], note = ''): string {
  const open = parts.filter(Boolean).join(' · ').slice(0, MEMO_LENGTH)
  const room = Math.max(0, MEMO_LENGTH - `${open} %%  %%`.length)
  const kept = note.replace(/%{2,}/g, '').replace(/\s+/g, ' ').slice(0, room)

  return kept ? `${open} %% ${kept} %%`.trim() : open
}

/** Puts a find in a holder's hands. It is no loot of any session, so it earns no XP. */
export function bringIn(
  campaign: Campaign,
  find: Exclude<Find, Goods> | Goods,
  to: number,
  memo: string,
  placing?: Placing,
): Made {
  const move = { from: OUTSIDE, to, memo }
  if (find.kind === 'coins')
    return ['event', record(campaign, 'payment', { ...move, price: find.coins }, placing)]
  const { name, price, magic, quantity, note, trueName, truePrice } = find
  const item = { name, price, magic, note, true_name: trueName, true_price: truePrice }
  const itemId = campaign.store.insert('item', item)
  return ['event', record(campaign, 'handover', { ...move, itemId, quantity }, placing)]
}

function accountFinder(campaign: Campaign): (name: string) => number {
  const called = holderAmong(holders(campaign))
  const stashes = new Map<string, number>()
  return (name) => {
    if (!name) return FUND
    const known = called(name)?.id ?? stashes.get(plain(name))
    if (known) return known
    const { id } = addHolder(campaign, { kind: 'stash', name })
    stashes.set(plain(name), id)
    return id
  }
}

export function addTreasure(campaign: Campaign, rows: Taken<LootEntry>[], { earnXp }: Terms): void {
  const { store, rules } = campaign
  campaign.refold()
  const accountOf = accountFinder(campaign)
  const coin = new Map(
    holders(campaign).map(({ id }) => [id, valueOf(rules, coinsHeld(store, id))]),
  )
  const isFound = ({ find, isOpening }: LootEntry): boolean => find !== null && !isOpening
  const session =
    earnXp && rows.some(({ entry }) => isFound(entry))
      ? beginSession(campaign, { title: 'Imported loot' })
      : undefined
  const waiting: ((placing?: Placing) => void)[] = []

  for (const { entry, fingerprint } of rows) {
    const { find, spent, name, when, note } = entry
    const holder = accountOf(entry.holder)
    let held = coin.get(holder) ?? ZERO
    if (find && session && isFound(entry)) {
      const placing = { session_id: session.id, fate_session_id: session.id, holder_id: holder }
      const typed = find.kind === 'coins' && note ? `${name} (${note})` : ''
      const columns = columnsFor(campaign, find)
      if (note && typeof columns.item_id === 'number')
        store.update('item', columns.item_id, { note })
      remember(store, fingerprint, [
        'loot',
        store.insert('loot', { ...placing, ...columns, typed }),
      ])
    } else if (find) {
      const memo =
        (find.kind === 'coins' ? memoOf([find.name, when], note) : memoOf([when])) || 'Imported'
      const noted = find.kind === 'item' ? { ...find, note } : find
      remember(store, fingerprint, bringIn(campaign, noted, holder, memo))
      if (find.kind === 'coins') held = held.add(valueOf(rules, find.coins))
    }
    if (spent) {
      const payment = {
        from: holder,
        to: OUTSIDE,
        price: spent,
        memo: memoOf([name, when], find?.kind === 'item' ? '' : note),
      }
      const pay = (placing?: Placing): void =>
        remember(store, fingerprint, ['event', record(campaign, 'payment', payment, placing)])
      // A sheet need not be in order of time, so a payment waits for the coin that covers it.
      if (held.lt(valueOf(rules, spent))) waiting.push(pay)
      else {
        pay()
        held = held.sub(valueOf(rules, spent))
      }
    }
    coin.set(holder, held)
  }
  // A session's coin arrives with its award.
  for (const pay of waiting)
    pay(session && { sessionId: session.id, at: placeAfter(campaign, awardPlace(session.number)) })
}
