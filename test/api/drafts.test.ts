import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { keyOfPath } from '../../src/api/recent.ts'
import { desk } from '../support/desk.ts'

test('a draft is kept for its own campaign, until it is discarded', async () => {
  const { run, app, path } = await desk()
  const [bonus, player] = [{ typed: { xp: 5 }, over: { xp: null } }, { typed: { name: 'Sam' } }]
  await run('drafts.keep', { drafts: { bonus, player } })
  await run('drafts.keep', { drafts: { player: null } })
  await run('campaign.create', { name: 'Another', rules: 'oswr' })
  expect(await run('drafts.list')).toEqual({})
  app.open(path)
  expect(await run('drafts.list')).toEqual({ bonus })
})

test('lines and a character that the first release kept are still there', async () => {
  const { run, home, path } = await desk()
  const folder = join(home, 'settings', 'unfinished')
  const write = (kind, kept) =>
    writeFileSync(join(folder, `${keyOfPath(path)}-${kind}.json`), JSON.stringify(kept))
  mkdirSync(folder, { recursive: true })
  write('lines', { 'loot,1': { text: 'ruby 5', held: [] } })
  write('character', { name: 'Aldr' })
  await run('drafts.keep', { drafts: { character: null } })
  expect(await run('drafts.list')).toEqual({ 'loot,1': { typed: { text: 'ruby 5', held: [] } } })
})

test('lines and a new character can each be kept by their own calls', async () => {
  const { run } = await desk()
  await run('sessions.keepLines', { field: 'loot,1', text: 'ruby 5', held: [] })
  await run('party.keepApplication', { application: { name: 'Aldr' } })
  expect(await run('sessions.unfinishedLines')).toEqual({ 'loot,1': { text: 'ruby 5', held: [] } })
  expect(await run('party.application')).toEqual({ name: 'Aldr' })
  await run('sessions.keepLines', { field: 'loot,1', text: ' ', held: [] })
  await run('party.keepApplication', { application: null })
  expect(await run('drafts.list')).toEqual({})
})
