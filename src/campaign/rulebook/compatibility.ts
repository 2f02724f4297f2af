import { topLevel } from '../../rules/advancement/progress.ts'
import type { Sheet } from '../../rules/advancement/sheet.ts'
import { coinage, type Coin } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import { optionsOf, rankablesOf } from '../../rules/ruleset/lookup.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { chapterOf } from '../records/order.ts'
import { sheetsOf } from '../records/sheets.ts'
import { writtenRules } from './revisions.ts'

/** What a sheet can name, where a ruleset keeps it, and how to stop offering it. */
const ON_SHEETS: {
  what: string
  in: (rules: Ruleset) => { id: string; name: string }[]
  of: (sheet: Sheet) => string[]
  archivable?: boolean
}[] = [
  { what: 'class', in: (rules) => rules.classes, of: (sheet) => sheet.classes, archivable: true },
  { what: 'ability', in: (rules) => rules.abilities.list, of: (s) => Object.keys(s.abilities) },
  { what: 'list', in: (rules) => rules.lists, of: (sheet) => sheet.picks.map((p) => p.listId) },
  { what: 'option', in: optionsOf, of: (s) => s.picks.map((p) => p.optionId), archivable: true },
  {
    what: 'skill',
    in: rankablesOf,
    of: (sheet) => [...sheet.ranks, ...sheet.learnt].map(({ id }) => id),
    archivable: true,
  },
]

function* strandedSheets(campaign: Campaign, after: Ruleset): Generator<string> {
  const before = campaign.rules
  const sheets = sheetsOf(campaign)
  for (const sort of ON_SHEETS) {
    const kept = new Set(sort.in(after).map(({ id }) => id))
    for (const { id, name } of sort.in(before).filter(({ id }) => !kept.has(id))) {
      const holder = sheets.find(({ sheet }) => sort.of(sheet).includes(id))
      const remedy = sort.archivable ? 'Keep it, marked as archived.' : 'Keep it in the rules.'
      if (holder) yield `The ${sort.what} ${name} ("${id}") is on ${holder.name}’s sheet. ${remedy}`
    }
  }
  if (sheets.length > 0 && before.abilities.keptAs !== after.abilities.keptAs) {
    yield `The characters’ abilities were typed in as ${before.abilities.keptAs}, and cannot be read as ${after.abilities.keptAs}.`
  }
  for (const { name, sheet } of sheets) {
    const [classId] = sheet.classes
    const top = after.classes.some(({ id }) => id === classId) ? topLevel(after, classId) : Infinity
    if (sheet.classes.length > top && top < topLevel(before, classId)) {
      yield `${name} is level ${sheet.classes.length}, so the table cannot end at level ${top}.`
    }
  }
}

/** Where the ledger first holds a coin. */
function firstHeld({ store }: Campaign, { id }: Coin): number | undefined {
  return store.value(
    'SELECT min(at) FROM derived_transfer WHERE instr(coins, @key) OR instr(debt, @key)',
    { key: `"${id}":` },
  )
}

/** Whether a find, a price or a payment is written in a coin. */
function isWritten({ store }: Campaign, { id }: Coin): boolean {
  const select = `SELECT EXISTS (SELECT 1 FROM loot WHERE instr(coins, @key))
    OR EXISTS (SELECT 1 FROM item WHERE instr(price, @key) OR instr(true_price, @key))
    OR EXISTS (SELECT 1 FROM upkeep WHERE instr(price, @key))
    OR EXISTS (SELECT 1 FROM event WHERE instr(detail, @key))`
  return store.value(select, { key: `"${id}":` }) === 1
}

function* strandedCoins(campaign: Campaign, after: Ruleset, since: number): Generator<string> {
  const { store } = campaign
  const first = store.value('SELECT min(at) FROM event')
  for (const coin of coinage(campaign.rules)) {
    const now = coinage(after).find(({ id }) => id === coin.id)
    const words = `${coin.name} (${coin.id})`
    if (!now) {
      // Rules of the past still know it, so a correction could bring it back into a purse.
      if (first !== undefined || isWritten(campaign, coin))
        yield `The campaign has been played with ${words}. Keep it, marked as changed when found.`
      continue
    }
    const repriced = !now.worth.equals(coin.worth)
    const held = repriced ? firstHeld(campaign, coin) : undefined
    if (held !== undefined && held < since) {
      const number = chapterOf(held)
      const when = number < 0 ? 'the start' : `session ${number}`
      yield `Purses have held ${words} since ${when}, so a new rate would change what past payments were worth. Apply it from ${when}, or add a new coin.`
    } else if (
      (repriced || now.foreign !== coin.foreign) &&
      isBorrowed(campaign, coin) &&
      isWritten(campaign, coin)
    ) {
      yield `Some of the past is older than ${words}, and borrows its rate. Apply the change that added it from the start, then change it.`
    }
  }
}

/** Events from before a coin was added know it only as it is today. */
function isBorrowed(campaign: Campaign, { id }: Coin): boolean {
  return campaign.store
    .column('SELECT DISTINCT ruleset_id FROM event')
    .some((revision) => !coinage(writtenRules(campaign, revision)).some((coin) => coin.id === id))
}

/** Refuses new rules, to hold from a place in the story, under which the past could not be read. */
export function refuseStranding(campaign: Campaign, after: Ruleset, since: number): void {
  const causes = [...strandedSheets(campaign, after), ...strandedCoins(campaign, after, since)]
  if (causes.length > 0) throw new Refusal('against-rules', causes.join('\n'))
}
