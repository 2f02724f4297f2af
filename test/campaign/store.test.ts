import { expect, test } from 'vitest'
import { DETAILS } from '../../src/campaign/records/event-details.ts'
import { newTable } from '../support/table.ts'

test.each([
  ['SELECT 1 FROM session, "loot", main.foe', ['foe', 'loot', 'session']],
  ["with mine as (select * from note) select 'FROM loot' from mine", ['note']],
  ['SELECT session_id FROM loot WHERE session_id = 1 -- JOIN foe', ['loot']],
  ['SELECT * FROM seen', ['bonus']],
  ["SELECT rowid FROM derived_body_search('bell'), json_each('[1]')", ['derived_body_search']],
])('%s reads %j', (sql, tables) => {
  const { store } = newTable().campaign
  store.db.exec('CREATE TEMP VIEW seen AS SELECT xp FROM bonus')
  store.read.clear()
  store.all(sql.replace('rowid', 'derived_body_search.rowid'))
  expect([...store.read].sort()).toEqual(tables)
})

test.each([
  ["with n(name) as (values ('Ann')) insert into player (name) select * from n", ['player']],
  ["INSERT INTO derived_title_search (rowid, title) VALUES (1, 'bell')", ['derived_title_search']],
  ['DELETE FROM kept_writer', ['kept_writer']],
  ['DELETE FROM account WHERE id = 2', ['account']],
  ['DELETE FROM account WHERE id = 99', []],
])('%s writes %j', (sql, tables) => {
  const { store } = newTable().campaign
  store.written.clear()
  store.run(sql)
  expect([...store.written]).toEqual(tables)
})

test.each(Object.keys(DETAILS).filter((kind) => kind !== 'award'))(
  'an event of the kind %s that lacks its fields is damage',
  (kind) => {
    const { campaign, join, member } = newTable()
    const id = join('Aldric')
    campaign.store.insert('event', { at: 9, kind, character_id: id, ruleset_id: 1, detail: {} })
    expect(() => member(id)).toThrow('is damaged')
  },
)

test.each([
  ['the clock', "INSERT INTO player (name) VALUES (datetime('now'))"],
  ['dice', 'UPDATE campaign SET goals = hex(randomblob(4))'],
  ['the connection', 'UPDATE campaign SET goals = last_insert_rowid()'],
  ['a temporary table', 'INSERT INTO player (name) SELECT name FROM scratch'],
])('a write that reads %s is a fault, since the replay log could not repeat it', (_what, sql) => {
  const { store } = newTable().campaign
  store.db.exec('CREATE TEMP TABLE scratch (name)')
  expect(() => store.run(sql)).toThrow('cannot be replayed')
})
