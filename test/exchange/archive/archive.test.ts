import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { games, sampleCampaign } from '../../../src/api/games.ts'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { restoreArchive } from '../../../src/exchange/archive/restore.ts'
import { writeArchive } from '../../../src/exchange/archive/write.ts'
import { writePlayersView } from '../../../src/exchange/export/players-view.ts'
import { makeMove, someMoves, withSomePast } from '../../support/random-play.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../../support/rulesets.ts'
import { withSecrets } from '../../support/secrets.ts'
import { contentsOf, fixedEnvironment, newTable } from '../../support/table.ts'

const archiveOf = (campaign) => String(writeArchive(campaign))
const restored = (json) => restoreArchive('a.json', json, fixedEnvironment()).campaign

function expectRoundTrip(campaign) {
  const json = archiveOf(campaign)
  const empty = newTable()
  empty.run('archive.import', { json })
  for (const copy of [restored(json), empty.campaign])
    expect(contentsOf(copy)).toEqual(contentsOf(campaign))
  expect(archiveOf(restored(json))).toBe(json)
}

test.each([oswr, guild, cosmic, bx, srd5e])(
  'any campaign of $shortName comes back with every fact and figure',
  async (rules) => {
    await fc.assert(
      fc.property(someMoves, (moves) => {
        const table = withSomePast(newTable(rules))
        for (const move of moves) makeMove(table, move)
        expectRoundTrip(table.campaign)
      }),
      { numRuns: 3 },
    )
  },
)

test.each(games().filter((game) => game.sample))(
  'the $id sample comes back whole',
  async ({ id }) => {
    expectRoundTrip(await sampleCampaign(id, fixedEnvironment()))
  },
)

test('pictures and odd text come back byte for byte, and no id is given out twice', () => {
  const { campaign, run, secretPicture: name } = withSecrets()
  const body = '\uFEFF{"a": 1}\r\ne\u0301 \0 🐉'
  const { id } = run('notes.add', { title: '[] x', body })
  const gone = run('notes.add', { title: 'Gone' })
  run('notes.remove', gone)
  const copy = newTable(oswr, restored(archiveOf(campaign)))
  expect(copy.run('pictures.get', { name })).toEqual(run('pictures.get', { name }))
  expect(copy.run('notes.get', { id }).body).toBe(body)
  expect(copy.run('notes.add', { title: 'Next' }).id).toBe(gone.id + 1)
})

test('a table that is added to the file is archived without being listed', () => {
  const { campaign } = newTable()
  campaign.store.db.exec(
    "CREATE TABLE omen (id INTEGER PRIMARY KEY, sign TEXT); INSERT INTO omen VALUES (1, 'crows')",
  )
  const { tables } = JSON.parse(archiveOf(campaign))
  expect(tables.omen).toEqual([{ id: 1, sign: 'crows' }])
  expect(Object.keys(tables).filter((name) => /^derived|kept_(step|change)/.test(name))).toEqual([])
})

function edited(change) {
  const archive = JSON.parse(archiveOf(withSecrets().campaign))
  change(archive.tables, archive)
  return JSON.stringify(archive)
}

test('figures follow from the facts of an archive that has been edited', () => {
  const { xpOf } = newTable(oswr, restored(edited(({ loot }) => (loot[0].coins = { gp: '1900' }))))
  // Half of 1,900 gp, the 100 gp chalice and 80 XP for the pool, then her own 50.
  expect(xpOf(2)).toEqual([1040 + 50])
})

test.each([
  ['tables.loot[1].quantity: “two” is not a number', (t) => (t.loot[1].quantity = 'two')],
  ['tables.loot[1]: It breaks the rule quantity > 0', (t) => (t.loot[1].quantity = 0)],
  ['tables.loot[0]: ', (t) => (t.loot[0].coins = { zorkmid: '3' })],
  ['tables.character[0].name: It is missing', (t) => delete t.character[0].name],
  ['tables.character[1]: An earlier row has the same character.id', (t) => (t.character[1].id = 1)],
  [
    'tables.attendance[2].character_id: No character has this id',
    (t) => (t.attendance[2].character_id = 9),
  ],
  ['tables.session[0].played_on: Give a date', (t) => (t.session[0].played_on = '05.09.2026')],
  ['tables.note[0].tags', (t) => (t.note[0].tags = 'one')],
  ['tables.note[0]: “colour” cannot be given here', (t) => (t.note[0].colour = 'red')],
  ['tables: “derived_xp” cannot be given here', (t) => (t.derived_xp = [])],
  ['tables.foe: It is missing', (t) => delete t.foe],
  ['tables.ruleset[0].body.money.standard', (t) => (t.ruleset[0].body.money.standard = 'zz')],
  ['tables.event[1]: No figures can be worked out', (t) => (t.event[1].detail = {})],
  [
    'tables.event[3]: There is no kind of event called "picnic"',
    (t) => (t.event[3].kind = 'picnic'),
  ],
  ['tables.session[0]: Its continues_id leads round', (t) => (t.session[0].continues_id = 1)],
  [
    'tables.kept_picture[0]: The picture is damaged',
    (t) => (t.kept_picture[0].bytes = t.kept_picture[1].bytes),
  ],
  ['is in format 99', (_, archive) => (archive.version = 99)],
  ['is not a Hoardbook archive', (_, archive) => delete archive.format],
])('a faulty archive is refused at its place: %s', (message, change) => {
  expect(() => restored(edited(change))).toThrow(message)
})

test('an archive that was cut short, and the players’ view, are refused by name', async () => {
  const { campaign } = withSecrets()
  expect(() => restored(archiveOf(campaign).slice(0, -500))).toThrow('may have been cut short')
  const view = await writePlayersView(audienceOf(campaign, 'players'))
  expect(() => restored(String(view))).toThrow('players’ view of a campaign, not an archive')
})

test('an archive fills only an empty campaign, as one step that can be undone', () => {
  const source = withSecrets().campaign
  const json = archiveOf(source)
  const { campaign, run } = newTable(bx)
  const before = contentsOf(campaign)
  run('archive.import', { json, dryRun: true })
  expect(contentsOf(campaign)).toEqual(before)
  run('archive.import', { json })
  expect(() => run('archive.import', { json })).toThrow('is not empty')
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
  run('history.redo')
  expect(contentsOf(campaign)).toEqual(contentsOf(source))
})
