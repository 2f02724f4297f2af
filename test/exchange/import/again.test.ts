import { expect, test } from 'vitest'
import { strayStashes } from '../../../src/campaign/imports/stashes.ts'
import { forPlayers } from '../../../src/campaign/notes/for-players.ts'
import { resolve } from '../../../src/campaign/search/links.ts'
import { linksIn } from '../../../src/markdown/links.ts'
import { importer } from '../../support/importing.ts'
import { contentsOf } from '../../support/table.ts'

const VAULT = {
  'Inn.md': 'Any inn.',
  'World/People/Ida.md': 'A spy. See [[Session 2 - Crypt]].',
  'World/Inn.md': 'The Green Man.',
  'Sessions/Session 1.md': 'We met. Then [[Session 2 - Crypt|the crypt]].',
  'Sessions/Session 2 - Crypt.md': '---\ntags: [dark]\n---\nBones.',
}
const IDA = VAULT['World/People/Ida.md']

async function withVault(choices = {}) {
  const table = importer()
  await table.bring(VAULT, choices)
  const text = (name) => resolve(table.campaign.store, name)
  const leadsTo = (name) => linksIn(text(name).body).map(({ target }) => text(target))
  return { ...table, text, leadsTo }
}

test.each([
  ['a subfolder', { 'People/Ida.md': IDA, 'Inn.md': 'The Green Man.' }],
  ['one file', { 'Ida.md': IDA }],
  ['a note that has moved', { 'Dead/Ida.md': IDA }],
  ['the folder above', { 'Vault/World/People/Ida.md': IDA }],
  ['a session', { 'Session 2 - Crypt.md': VAULT['Sessions/Session 2 - Crypt.md'] }],
])('after a vault, %s is here already', async (_, files) => {
  const { bring } = await withVault({ sessions: true })
  expect(await bring(files)).toMatchObject({ added: 0, known: Object.keys(files).length })
})

test('a new note links to where an earlier one is now', async () => {
  const { bring, run, text, leadsTo } = await withVault()
  run('notes.edit', { id: text('Ida').id, title: 'Ida the Grey', folder: 'Foes' })
  await bring({ ...VAULT, 'New.md': '[[Ida]]' })
  await bring({ 'Inn.md': 'The Green Man.', 'Newer.md': '[[Inn]]' })
  expect([...leadsTo('New'), ...leadsTo('Newer')]).toMatchObject([
    { title: 'Ida the Grey' },
    { title: 'Inn', detail: 'World' },
  ])
})

test.each([
  ['edited and moved', 'Ida.md', 'A nun.'],
  ['renamed', 'Willow.md', IDA],
])('a note that may have been %s waits for the GM to say', async (_, path, text) => {
  const { bring } = await withVault()
  expect(await bring({ [path]: text })).toMatchObject({ added: 0, inDoubt: 1 })
  const sheets = { Notes: { rows: { [path]: { add: true } } } }
  expect((await bring({ [path]: text }, { sheets })).added).toBe(1)
})

test('a namesake in another folder, and another empty note, are new', async () => {
  const { bring } = await withVault()
  await bring({ 'Blank.md': '' })
  expect((await bring({ 'Moon/Ida.md': 'A crater.', 'Bare.md': '' })).added).toBe(2)
})

test('asking for sessions later makes them of the notes, with their edits and links', async () => {
  const { bring, run, campaign, text, leadsTo } = await withVault()
  run('notes.write', { id: text('Session 2 - Crypt').id, body: 'Bones, and a ghoul.' })
  const before = contentsOf(campaign)
  expect(await bring(VAULT, { sessions: true })).toMatchObject({ summary: '2 sessions', known: 3 })
  expect(campaign.store.column('SELECT title FROM note').sort()).toEqual(['Ida', 'Inn', 'Inn'])
  const { body } = text('Session 2')
  expect([body, forPlayers(campaign, body).trim()]).toEqual([
    expect.stringMatching(/a ghoul[^]*tags: dark/),
    '',
  ])
  expect([...leadsTo('Ida'), ...leadsTo('Session 1')].map(({ title }) => title)).toEqual([
    'Session 2: Crypt',
    'Session 2: Crypt',
  ])
  expect(await bring(VAULT, { sessions: true })).toMatchObject({ added: 0, known: 5 })
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test('a note that cannot become a session says why, though it is here already', async () => {
  const { bring, play } = await withVault()
  play({ settle: false })
  expect((await bring(VAULT, { sessions: true })).cautions).toContain(
    'There is already a session 1, so this stays a note.',
  )
})

test('a class that was matched is remembered, and can be matched anew', async () => {
  const { bring, run } = importer()
  const roster = (...names) => ({ 'a.csv': `Name,Class\n${names.join(',Thief\n')},Thief` })
  await bring(roster('Tam'), { classes: { thief: 'expert' } })
  expect(await bring(roster('Tam', 'Ulf'))).toMatchObject({
    added: 1,
    known: 1,
    questions: { classes: [], matched: { Thief: 'expert' } },
  })
  await bring(roster('Vi'), { classes: { Thief: 'Fighter' } })
  expect(run('party.list').map((one) => one.classText)).toEqual([
    'Expert 1',
    'Expert 1',
    'Fighter 1',
  ])
})

test('a character who comes after their loot gets its new rows, and is offered its stash', async () => {
  const { bring, run, campaign, purseOf } = importer()
  const files = (level, more = '') => ({
    'party.csv': `Name,Class,Level\nBrenna,Cleric,${level}`,
    'loot.csv': `Item,Who,GP\nLair,Brenna,100\nHoard,Cave,1${more}`,
  })
  await bring(files('?'))
  const { problems, candidates } = await bring(files(1, '\nBounty,Brenna,20'))
  expect([problems, purseOf(1)]).toEqual([[], { gp: 20 }])
  const [{ id, purseId }, another] = strayStashes(campaign, candidates)
  run('treasury.mergeHolder', { id, into: purseId })
  expect([purseOf(1), another]).toEqual([{ gp: 120 }, undefined])
  expect(strayStashes(campaign, candidates)).toEqual([])
})
