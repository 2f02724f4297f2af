import { expect, onTestFinished, test, vi } from 'vitest'
import { FUND } from '../../src/campaign/records/accounts.ts'
import { playCampaign } from '../bench/generator/campaign.ts'

/** The tables that grow with every night's play. The others hold hundreds of rows at most. */
const LONG =
  /^(event|loot|foe|item|attendance|note|note_body|kept_change|derived_(claim|xp|transfer|goods|reading|text|name|link))$/

const { run, campaign } = playCampaign(3)
const { store } = campaign

/** Each step of each plan of the statements that `work` runs, with a table's name for its alias. */
function plansOf(work) {
  const spies = ['all', 'get', 'column', 'value', 'run'].map((method) => vi.spyOn(store, method))
  onTestFinished(() => vi.restoreAllMocks())
  work()
  const statements = new Map(
    spies.flatMap((spy) => spy.mock.calls).map(([sql, ...given]) => [sql, given]),
  )
  return [...statements]
    .filter(([sql]) => !/\btouched\b/.test(sql))
    .flatMap(([sql, given]) =>
      store.db
        .prepare(`EXPLAIN QUERY PLAN ${sql}`)
        .all(...given)
        .map(({ detail }) => {
          const [verb, alias] = detail.split(' ')
          const named = new RegExp(`(?:FROM|JOIN) (\\w+) ${RegExp.escape(alias ?? '')}\\b`)
          return { sql, detail, verb, table: named.exec(sql)?.[1] ?? alias }
        }),
    )
}

const firstLoot = store.value('SELECT min(id) FROM loot')
const addSession = () => {
  const { id: sessionId } = run('sessions.begin')
  run('loot.add', { sessionId, text: '90 gp\ngarnet worth 10 gp' })
  run('awards.settle', { sessionId })
}
const spend = () => run('treasury.pay', { from: 5, sum: '7 cp' })

/** What is done, the indexes that it must use, and the long tables that it may count by an index. */
const HOT = [
  [
    'opening a character',
    () => run('party.get', { id: 1 }),
    ['event_by_character', 'derived_claim_by_character'],
  ],
  ['a story', () => run('party.story', { id: 1 }), ['event_by_character', 'event_by_testator']],
  ['opening the party', () => run('party.list'), ['event_by_character']],
  [
    'opening a session',
    () => run('sessions.get', { id: 2 }),
    ['loot_by_session', 'foe_by_session'],
  ],
  ['working out an award', () => run('awards.get', { sessionId: 2 }), ['loot_by_fate']],
  ['listing the sessions', () => run('sessions.list'), ['event_by_session']],
  ['the tree of notes', () => run('notes.outline'), ['note_by_folder'], ['note']],
  ['the open threads', () => run('notes.openThreads'), ['note_by_open_thread'], ['note']],
  ['the balances', () => run('treasury.overview', { former: 4 }), ['event_by_revealed_item']],
  ['completing a foe', () => run('bestiary.complete', { text: '3 gob' }), []],
  ['listing an estate', () => run('party.estate', { id: 1 }), ['loot_by_holder']],
  ['the charts', () => run('overview.trends', { latest: 2 }), ['event_by_character']],
  ['a search', () => run('search.find', { text: 'the' }), []],
  ['finding backlinks', () => run('links.back', { source: 'note', id: 1 }), []],
  [
    'saving a note',
    () => run('notes.write', { id: 1, body: 'See [[Mill]]' }),
    ['derived_link_by_text'],
  ],
  [
    'a page of the ledger',
    () => run('treasury.ledger', { sessionId: 2, holderId: FUND }),
    ['derived_transfer_by_giver', 'derived_transfer_by_taker'],
  ],
  ['a payment', spend, ['derived_dependency_by_account', 'derived_transfer_by_event']],
  [
    'a bequest',
    () => run('treasury.deal', { kind: 'bequest', from: 4, to: FUND }),
    ['derived_transfer_by_giver', 'derived_transfer_by_taker'],
  ],
  ['logging and settling a session', addSession, ['loot_by_fate', 'event_by_character']],
  [
    'correcting a find',
    () => run('loot.rewrite', { id: firstLoot, text: '103 gp' }),
    ['derived_dependency_by_account'],
  ],
  [
    'correcting a death',
    () => run('sessions.setDeath', { sessionId: 1, characterId: 2 }),
    ['event_by_character'],
  ],
  ['an undo', () => [spend(), run('history.undo')], ['kept_change_by_step']],
]

test.each(HOT)('%s uses its indexes, and walks no long table', (_, work, indexes, counted = []) => {
  const steps = plansOf(work)
  const walks = steps.filter(
    ({ verb, table, detail }) =>
      LONG.test(table) &&
      !(counted.includes(table) && /INDEX/.test(detail)) &&
      (verb === 'SCAN' || /AUTOMATIC/.test(detail)),
  )
  expect(walks).toEqual([])
  const used = steps.flatMap(({ detail }) => /INDEX (\w+)/.exec(detail)?.[1] ?? [])
  expect(used).toEqual(expect.arrayContaining(indexes))
})

test('a statement is compiled once, whatever is bound to it', () => {
  const prepare = vi.spyOn(store.db, 'prepare')
  onTestFinished(() => vi.restoreAllMocks())
  const sql = "SELECT title, '?@a' FROM note JOIN note_body USING (id) WHERE id = ? LIMIT @most"
  const rows = [1, 2, 3].map((id) => store.get(sql, id, { most: id }))
  expect(rows.map((row) => Object.values(row)[1])).toEqual(['?@a', '?@a', '?@a'])
  const compiled = prepare.mock.calls.filter(([text]) => text.startsWith('SELECT title'))
  expect(compiled).toEqual([[sql.replace('= ?', '= +?').replace('@most', '+@most')]])
})
