import Database from 'better-sqlite3'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { App } from '../../src/api/app.ts'
import { perform } from '../../src/api/perform.ts'
import { playersQuery } from '../../src/api/procedure.ts'
import { nothing } from '../../src/campaign/inputs.ts'
import { listNotes } from '../../src/campaign/notes/note.ts'
import { fileNameFor } from '../../src/exchange/file-name.ts'
import { computer } from '../support/desk.ts'
import { newTable } from '../support/table.ts'

async function appWithCampaign() {
  const folder = mkdtempSync(join(tmpdir(), 'hoardbook-'))
  const app = new App({
    settingsFolder: folder,
    placeCampaign: async (fileName) => join(folder, fileName),
    deliver: async () => undefined,
    logFault: (error) => expect.unreachable(String(error)),
  })
  onTestFinished(() => {
    app.close()
    rmSync(folder, { recursive: true })
  })
  await app.call('campaign.create', { name: 'Abbey', rules: 'oswr' })
  return { app, folder }
}

test('a failure is a value that names its field', async () => {
  const { app } = await appWithCampaign()
  expect(await app.call('campaign.rename', { name: ' ' })).toEqual({
    ok: false,
    error: { code: 'invalid', field: 'name', message: 'This cannot be left empty' },
  })
  expect(await app.call('constructor')).toMatchObject({ error: { code: 'not-found' } })
})

test('players may call the procedures declared for them, and no other', async () => {
  const { app } = await appWithCampaign()
  const { value: session } = await app.call('sessions.begin')
  await app.call('sessions.writeRecap', { id: session.id, recap: 'Rain. %%A trap.%%' })
  const asPlayers = (name, input) => app.call(name, input, undefined, 'players')

  const open = []
  for (const name of Object.keys(await app.procedures())) {
    const { error } = await asPlayers(name)
    if (error?.message !== `"${name}" is for the GM alone.`) open.push(name)
  }
  expect(open.sort(), 'List here each procedure that players may call').toEqual(['reports.text'])

  const { value, reads } = await asPlayers('reports.text', {
    document: 'summary',
    sessionId: session.id,
  })
  expect(value).toContain('Rain.')
  expect(value).not.toContain('trap')
  expect(reads).toContain('session')
})

test('a query for players is handed only the projection, even when the GM calls it', () => {
  const { campaign, run } = newTable()
  run('notes.add', { title: 'Hidden' })
  run('notes.add', { title: 'Told', shared: true })
  const titles = playersQuery('Titles', nothing, (players) =>
    listNotes(players.campaign).map(({ title }) => title),
  )
  expect(perform(campaign, { titles }, 'titles', {})).toEqual(['Told'])
})

test('a command outdates the views that read what it wrote, and no others', async () => {
  const { app } = await appWithCampaign()
  const { value: session } = await app.call('sessions.begin')
  const { change } = await app.call('sessions.writeRecap', { id: session.id, recap: 'Rain.' })
  const outdated = async (...call) =>
    (await app.call(...call)).reads.some((table) => change.tables.includes(table))
  expect(await outdated('sessions.get', session)).toBe(true)
  expect(await outdated('party.list')).toBe(false)
})

test('a campaign is never made over an existing file', async () => {
  const { app } = await appWithCampaign()
  await app.call('sessions.begin')
  const before = readFileSync(app.path)
  const reply = await app.call('campaign.create', { name: 'Abbey', rules: 'oswr' })
  expect(reply.error.message).toContain('already exists')
  expect(readFileSync(app.path).equals(before)).toBe(true)
})

test('a recent campaign opens by its key', async () => {
  const { app } = await appWithCampaign()
  await app.call('campaign.close')
  const [{ key, name }] = (await app.call('app.recent')).value
  await app.call('campaign.reopen', { key })
  expect([name, app.campaign.name]).toEqual(['Abbey', 'Abbey'])
})

test("a stranger's or a newer file is refused by name, and the open campaign stays open", async () => {
  const { app, folder } = await appWithCampaign()
  const [letter, newer] = [join(folder, 'letter.hoard'), join(folder, 'newer.hoard')]
  writeFileSync(letter, 'Dear Prior, '.repeat(100))
  writeFileSync(newer, app.campaign.store.db.serialize())
  new Database(newer).exec('PRAGMA user_version = 999').close()
  expect(() => app.open(letter)).toThrow('letter.hoard is not a Hoardbook campaign')
  expect(() => app.open(newer)).toThrow('newer Hoardbook')
  expect(app.campaign.name).toBe('Abbey')
})

test.each([
  ['../../etc/passwd', 'etc passwd.pdf'],
  ['Who? What: "Why"', 'Who What Why.pdf'],
  ['CON', '_CON.pdf'],
  ['...', 'Untitled.pdf'],
  ['龍'.repeat(200), `${'龍'.repeat(60)}.pdf`],
])('the title %j makes a safe file name', (title, expected) => {
  expect(fileNameFor(title, 'pdf')).toBe(expected)
})

test('queries asked together each get their own reply, and nothing else is run among them', async () => {
  const { run } = computer()
  await run('campaign.create', { name: 'Harrow', rules: 'oswr' })
  const queries = [
    { name: 'campaign.get' },
    { name: 'party.get', input: { id: 9 } },
    { name: 'campaign.rename', input: { name: 'Fen' } },
    { name: 'campaign.get', opening: 'another' },
  ]
  expect(await run('app.askAll', { queries })).toMatchObject([
    { ok: true, value: { name: 'Harrow' } },
    { ok: false, error: { code: 'not-found' } },
    null,
    { ok: false },
  ])
  expect((await run('campaign.get')).name).toBe('Harrow')
})
