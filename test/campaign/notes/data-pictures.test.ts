import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { pictureName } from '../../../src/campaign/notes/pictures.ts'
import { restoreArchive } from '../../../src/exchange/archive/restore.ts'
import { pinned } from '../../fixtures/pinned.ts'
import { printingTable } from '../../reports/abbey.ts'
import { scratchFolder } from '../../support/built.ts'
import { computer } from '../../support/desk.ts'
import { importer } from '../../support/importing.ts'
import { pictureSaying } from '../../support/secrets.ts'
import { fixedEnvironment } from '../../support/table.ts'
import { notebook } from './notebook.ts'

const bytes = pictureSaying('a'.repeat(500_000), 30, 20)
const address = `data:image/png;base64,${bytes.toString('base64')}`
const name = pictureName(bytes)

test.each([
  ['inline', `A ![Map|200](${address})`, `A ![[${name}|Map|200]]`],
  ['by reference', `A ![][image1]\n\n[image1]: <${address}>`, `A ![[${name}]]\n\n`],
  ['unreadable', '![](data:image/png;base64,AAAA)', '![](data:image/png;base64,AAAA)'],
])('a data: picture that is %s is kept as a picture if it can be', (_, typed, saved) => {
  const { run, note, bodyOf } = notebook()
  const id = note('Mill', 'Before')
  run('notes.write', { id, body: typed })
  expect(bodyOf(id)).toBe(saved)
  run('history.undo')
  expect([bodyOf(id), run('campaign.check')]).toEqual(['Before', []])
})

test('a recap’s data: picture is printed', async () => {
  const { play, write, print } = printingTable()
  const id = play({ settle: false })
  write(id, `![Map](${address})`)
  expect((await print(id)).pictures).toEqual(['30×20'])
})

test('an imported note’s data: pictures do not count towards its length', async () => {
  const { bring, run } = importer()
  await bring({ 'Mill.md': `![](${address}) <img src="${address}">` })
  expect(run('notes.get', { id: 1 }).body).toBe(`![[${name}]] ![[${name}]]`)
  expect(run('pictures.get', { name }).base64).toBe(bytes.toString('base64'))
})

test('a data: picture in a campaign or an archive of format 1 becomes a picture', () => {
  const fixture = pinned(1, 'bx')
  const body = `![](${address})`
  const path = fixture.copyTo(scratchFolder())
  const db = new Database(path)
  db.prepare('UPDATE note_body SET body = ?').run(body)
  db.close()
  const { app } = computer()
  app.open(path)

  const archive = JSON.parse(fixture.archive())
  for (const note of archive.tables.note_body) note.body = body
  const restored = restoreArchive('a.json', JSON.stringify(archive), fixedEnvironment())
  for (const { store } of [app.campaign, restored.campaign]) {
    expect(store.column('SELECT DISTINCT body FROM note_body')).toEqual([`![[${name}]]`])
    expect(store.column('SELECT name FROM kept_picture')).toContain(name)
  }
})
