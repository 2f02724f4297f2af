import Papa from 'papaparse'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { restoreArchive } from '../../../src/exchange/archive/restore.ts'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { withAnn } from '../../campaign/play/outfitted.ts'
import { bx, cosmic } from '../../support/rulesets.ts'
import { pictureSaying } from '../../support/secrets.ts'
import { fixedEnvironment, newTable } from '../../support/table.ts'
import { brokenLinks, vaultOf } from './vault-reading.ts'

/** A B/X elf with 6 HP and average scores, whose shield is secretly +2. */
function outfitted() {
  const abilities = Object.fromEntries(bx.abilities.list.map(({ id }) => [id, 10]))
  const table = withAnn(bx, { classId: 'elf', opening: { abilities, hp: 6 } })
  const { run, act, give } = table
  const [portrait, cover, sketch] = ['quuxface', 'quuxcovers', 'quuxsketches'].map(
    (words) => run('pictures.add', { base64: pictureSaying(words).toString('base64') }).name,
  )
  give('Sword', 'worn')
  run('treasury.editItem', { id: give('Shield', 'worn'), trueName: 'Shield +2' })
  act('play.setPortrait', { picture: portrait })
  run('reports.setCover', { picture: cover })
  run('notes.add', { title: 'Mill', shared: true })
  act('play.writeNotes', { notes: `Born at [[Mill]]. ![[${sketch}]]` })
  act('play.changeHp', { how: 'by', amount: -2 })
  act('party.injure', { name: 'Limp' })
  act('spells.learn', { name: 'Sleep', prepared: 1 })
  const fill = (field, value) => act('fields.fill', { fieldId: run('fields.add', field).id, value })
  fill({ name: 'Doom' }, 'Drowning')
  fill({ name: 'Level', shared: true }, 'Third floor')
  return { ...table, portrait, cover, sketch }
}

const recordOf = ([headings, row]) => Object.fromEntries(headings.map((one, n) => [one, row[n]]))

async function csvRow({ campaign }, isGm) {
  const { files } = await exportOf(campaign, { format: 'csv', isGm })
  return recordOf(Papa.parse(String(files[0].bytes)).data)
}

test('the players’ page of a character has what they play with, as they believe it', async () => {
  const table = outfitted()
  const vault = await vaultOf(table, false)
  const page = vault['Party/Ann.md']
  for (const line of [
    `![[${table.portrait}|200]]`,
    '- **HP:** 4 of 6\n- **AC:** 8 \\[11\\]',
    '| 12 | 13 | 13 | 15 | 15 |',
    '| Sword | +0 | 1d8 |',
    '| Sleep | 1 | 1 | 240′ | 4d4 turns |',
    '| Shield | 1 | worn | 100 |',
    '- **Level:** Third floor',
    '- **Injuries:** Limp',
    'Born at [[Mill]].',
  ])
    expect(page).toContain(line)
  expect(vault['Test.md']).toContain(`![[${table.cover}]]`)
  expect(brokenLinks(vault)).toEqual([])
  expect(JSON.stringify(vault)).not.toMatch(/quux|Doom|Shield \+2|\[!gm\]/)
})

test('the GM’s page has the truth, marked so that it stays a secret', async () => {
  const page = (await vaultOf(outfitted()))['Party/Ann.md']
  expect(page).toContain('- **AC:** 6 \\[13\\]')
  expect(page).toContain('> [!gm]\n> - **Doom:** Drowning')
  expect(page).toContain('> - Shield is truly Shield +2\n> - AC: players believe 8 \\[11\\]')
})

test('the roster has the figures and the fields that its reader knows', async () => {
  const table = outfitted()
  const [players, gm] = [await csvRow(table, false), await csvRow(table, true)]
  expect(players).toMatchObject({
    ...{ HP: '6', 'Current HP': '4', AC: '8', THAC0: '19', 'Speed (ft)': '120' },
    ...{ 'Load (coins)': '160', Level: '1', 'Level (field)': 'Third floor' },
  })
  expect(players).not.toHaveProperty('Doom')
  expect(gm).toMatchObject({ AC: '6', Doom: 'Drowning' })
  const { bytes } = await exportOf(table.campaign, { format: 'xlsx', isGm: true })
  expect(recordOf((await readExcelFile(bytes))[0].data)).toMatchObject({ AC: 6, Doom: 'Drowning' })
})

test('the roster has no column for a figure that the game lacks', async () => {
  expect(Object.keys(await csvRow(withAnn(cosmic), true)).join()).not.toMatch(/AC|Speed|Load/)
})

test('the players’ view holds the portrait, the cover and the pictures in the notes', async () => {
  const { campaign, portrait, cover, sketch } = outfitted()
  const view = JSON.parse(String((await exportOf(campaign, { format: 'json', isGm: false })).bytes))
  expect([view.campaign.cover, view.characters[0].play.portrait]).toEqual([cover, portrait])
  expect(Object.keys(view.pictures)).toEqual([portrait, cover, sketch].sort())
})

test('an archive brings back all that a character is played with, and the cover', async () => {
  const { campaign, act, sheet, run, id, portrait, cover } = outfitted()
  act('play.overrule', { key: 'speed', how: 'to', amount: 60, why: 'Lame' })
  act('spells.prepare', { name: 'Sleep', used: 1 })
  const { bytes } = await exportOf(campaign, { format: 'json', isGm: true })
  const restored = restoreArchive('a.json', String(Buffer.from(bytes)), fixedEnvironment())
  const copy = newTable(bx, restored.campaign)
  expect(copy.run('play.get', { id })).toEqual(sheet())
  expect(copy.run('reports.cover')).toEqual({ picture: cover })
  for (const name of [portrait, cover])
    expect(copy.run('pictures.get', { name })).toEqual(run('pictures.get', { name }))
})
