import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { importer, workbook } from '../../support/importing.ts'

function zipOf(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)])
  return Buffer.from(zipSync(Object.fromEntries(entries)))
}

const notesIn = ({ store }) => store.all('SELECT folder, title FROM note ORDER BY title')

test('a zip is read as the folder that it holds, without what is hidden', async () => {
  const { bring, campaign } = importer()
  const zip = zipOf({
    'Vault/People/Rúna.md': '[[Inn]]',
    'Vault\\Inn.md': 'Warm.',
    'Vault/party.csv': 'Name,Class\nAldric,Fighter',
    'Vault/.obsidian/app.json': '{}',
    '__MACOSX/Vault/._Inn.md': 'x',
  })
  expect(await bring({ 'vault.zip': zip })).toMatchObject({ added: 3, skipped: 0, problems: [] })
  expect(notesIn(campaign)).toEqual([
    { folder: '', title: 'Inn' },
    { folder: 'People', title: 'Rúna' },
  ])
})

test('our own zipped vault is imported', async () => {
  const [from, into] = [importer(), importer()]
  from.run('notes.add', { title: 'Ida', body: 'A spy.' })
  const { bytes } = await exportOf(from.campaign, { format: 'markdown', isGm: true, zipped: true })
  expect((await into.bring({ 'export.zip': bytes })).problems).toEqual([])
  expect(notesIn(into.campaign).map(({ title }) => title)).toContain('Ida')
})

test('a workbook is one under any name, and a zip among notes is left packed', async () => {
  const book = workbook({
    Party: [
      ['Name', 'Class'],
      ['Aldric', 'Fighter'],
    ],
  })
  expect((await importer().bring({ 'party.zip': book })).summary).toBe('1 character')
  const files = { 'A.md': 'a', 'backup.zip': zipOf({ 'A.md': 'older' }) }
  expect(await importer().bring(files)).toMatchObject({ added: 1, skipped: 1 })
})

test.each([
  [/damaged/, zipOf({ 'a.md': 'a' }).subarray(0, 40)],
  [/empty/, zipOf({})],
  [/zip within a zip/, zipOf({ 'a.zip': 'a' })],
  [/over 4 MB/, zipOf({ 'a.md': 'a'.repeat(5 * 2 ** 20) })],
  [/32 folders deep/, zipOf({ [`${'a/'.repeat(40)}a.md`]: 'a' })],
])('a zip that cannot be read says why: %s', async (cause, zip) => {
  const { problems } = await importer().bring({ 'vault.zip': zip })
  expect(problems).toEqual([expect.stringMatching(cause)])
})
