import type { Find, Reading } from '../../rules/lines/readings.ts'
import { readHanded, type Handed } from '../../rules/lines/takers.ts'
import { writeTreasure } from '../../rules/lines/treasure.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import type { Columns } from '../database/store.ts'
import { found } from '../inputs.ts'
import { lootWhere, viewFind, type FindView, type Loot } from '../records/finds.ts'
import { rulesFor, sessionOf, type Session } from '../records/sessions.ts'
import { meaningsOf, readLines, restate, type LineReading, type Typed } from './lines.ts'
import { takersIn } from './takers.ts'

export function lootOf(
  campaign: Campaign,
  id: number,
): Loot & { rules: Ruleset; text: string; number: number } {
  const loot = found(lootWhere(campaign, 'l.id = ?', id)[0], 'loot')
  const session = sessionOf(campaign, loot.sessionId)
  const rules = rulesFor(campaign, session)
  return { ...loot, rules, text: viewFind(rules, loot.find).text, number: session.number }
}

/** Reads a line as it is meant in a session, where it may name a taker or end in a remark. */
function readerIn(campaign: Campaign, session: Session): (line: string) => Reading<Handed[]> {
  const [rules, takers] = [rulesFor(campaign, session), takersIn(campaign, session)]
  return (line) => readHanded(rules, line, takers)
}

function readingsIn(campaign: Campaign, session: Session, text: string): LineReading<Handed[]>[] {
  return readLines(text, readerIn(campaign, session))
}

/** Makes a writer of the line that, typed over a row of loot, leaves it as it is. */
export function lineWriter(campaign: Campaign): (loot: Loot) => string {
  const writers = new Map<number, (find: Find) => string>()
  function writerIn(session: Session): (find: Find) => string {
    const [rules, read] = [rulesFor(campaign, session), readerIn(campaign, session)]
    return (find) =>
      writeTreasure(rules, find, (line) => {
        const reading = read(line)
        if (!reading.sure || reading.meaning.some(({ taker, befell }) => taker ?? befell)) return []
        return reading.meaning.map((typed) => typed.find)
      })
  }
  return ({ sessionId, find }) => {
    const write = writers.get(sessionId) ?? writerIn(sessionOf(campaign, sessionId))
    writers.set(sessionId, write)
    return write(find)
  }
}

/** A find as the columns of a loot row. An item is written over `itemId`, or made afresh. */
export function columnsFor({ store }: Campaign, find: Find, itemId: number | null = null): Columns {
  if (find.kind === 'coins')
    return { label: find.name, coins: find.coins, item_id: null, quantity: 1 }
  const item = { name: find.name, price: find.price, magic: find.magic }
  if (itemId) store.update('item', itemId, item)
  return {
    label: '',
    coins: null,
    item_id: itemId ?? store.insert('item', item),
    quantity: find.quantity,
  }
}

/** What a row made out of another takes from it. */
export function placingOf(loot: Loot): Columns {
  const { sessionId, fateSessionId, lost, earnsXp, holderId } = loot
  return {
    session_id: sessionId,
    fate_session_id: fateSessionId,
    lost,
    earns_xp: earnsXp,
    holder_id: holderId,
  }
}

/** What a line says beyond the find itself, as changes to a loot row. */
function remarksOf({ befell, taker }: Handed, sessionId: number): Columns {
  const lost = befell === 'lost'
  return {
    ...(befell && { fate_session_id: lost ? sessionId : null, lost }),
    ...(taker && { holder_id: taker.id }),
  }
}

export function readLoot(
  campaign: Campaign,
  { sessionId, text }: Typed<'sessionId'>,
): LineReading<FindView[]>[] {
  const session = sessionOf(campaign, sessionId)
  const rules = rulesFor(campaign, session)
  return readingsIn(campaign, session, text).map((reading) =>
    restate(reading, (finds) =>
      finds.map(({ find, befell, taker }) => ({
        ...viewFind(rules, find),
        befell,
        taker: taker?.name,
      })),
    ),
  )
}

export function addLoot(
  campaign: Campaign,
  { sessionId, text }: Typed<'sessionId'>,
): { ids: number[] } {
  const session = sessionOf(campaign, sessionId)
  const rules = rulesFor(campaign, session)
  const finds = meaningsOf(readingsIn(campaign, session, text)).flat()
  const what =
    finds.length === 1 && finds[0] ? viewFind(rules, finds[0].find).text : `${finds.length} finds`
  campaign.describe(`Added ${what} to session ${session.number}`)
  return { ids: finds.map((typed) => logFind(campaign, sessionId, typed)) }
}

export function logFind(campaign: Campaign, sessionId: number, typed: Handed): number {
  return campaign.store.insert('loot', {
    session_id: sessionId,
    fate_session_id: sessionId,
    ...remarksOf(typed, sessionId),
    ...columnsFor(campaign, typed.find),
  })
}

export function rewriteLoot(campaign: Campaign, { id, text }: Typed<'id'>): void {
  const { store } = campaign
  const loot = lootOf(campaign, id)
  const session = sessionOf(campaign, loot.sessionId)
  for (const [index, typed] of meaningsOf(readingsIn(campaign, session, text))
    .flat()
    .entries()) {
    const { find } = typed
    const remarks = remarksOf(typed, loot.fateSessionId ?? loot.sessionId)
    if (index > 0) {
      store.insert('loot', { ...placingOf(loot), ...remarks, ...columnsFor(campaign, find) })
      continue
    }
    // The GM's own word on magic outlasts a change of price.
    if (find.kind === 'item' && loot.find.kind === 'item' && find.name === loot.find.name)
      find.magic = loot.find.magic
    store.update('loot', id, { ...remarks, ...columnsFor(campaign, find, loot.itemId) })
  }
  const line = writeTreasure(loot.rules, lootOf(campaign, id).find)
  campaign.describe(`Changed ${loot.text} to “${line}” in session ${loot.number}`)
}

export function removeLoot(campaign: Campaign, { id }: { id: number }): void {
  const { text, number } = lootOf(campaign, id)
  campaign.store.remove('loot', id)
  campaign.describe(`Removed ${text} from session ${number}`)
}
