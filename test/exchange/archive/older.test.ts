import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { restoreToFile } from '../../../src/api/hosting/archives.ts'
import { steps } from '../../../src/campaign/file/migration-steps.ts'
import { FORMAT } from '../../../src/campaign/file/migrations.ts'
import { restoreArchive } from '../../../src/exchange/archive/restore.ts'
import { writeArchive } from '../../../src/exchange/archive/write.ts'
import { figuresOf } from '../../fixtures/figures.ts'
import { everyPinned, pinned } from '../../fixtures/pinned.ts'
import { scratchFolder } from '../../support/built.ts'
import { computer } from '../../support/desk.ts'
import { fixedEnvironment, newTable } from '../../support/table.ts'

const archiveOf = (campaign) => String(writeArchive(campaign))

test.each(everyPinned)(
  'the format $format archive of $game restores to what its campaign file upgrades to',
  async (fixture) => {
    const { app, run, folder } = computer()
    app.open(fixture.copyTo(scratchFolder()))
    const upgraded = archiveOf(app.campaign)

    restoreToFile('a.json', fixture.archive(), join(folder, 'restored.hoard'))
    app.open(join(folder, 'restored.hoard'))
    const filled = newTable()
    filled.run('archive.import', { json: fixture.archive() })
    for (const copy of [{ run, campaign: app.campaign }, filled]) {
      expect(await figuresOf(copy.run)).toMatchObject(fixture.figures().opened)
      expect(await copy.run('campaign.check')).toEqual([])
      expect(archiveOf(copy.campaign)).toBe(upgraded)
    }
  },
)

test.each([
  ['tables.loot[1].quantity: “two” is not a number', (t) => (t.loot[1].quantity = 'two')],
  ['tables.loot[1]: It breaks the rule quantity > 0', (t) => (t.loot[1].quantity = 0)],
  ['tables.attendance[2].character_id: No character', (t) => (t.attendance[2].character_id = 99)],
  ['tables.note[0].tags', (t) => (t.note[0].tags = 'one')],
  ['tables.event[0].detail: It is missing', (t) => delete t.event[0].detail],
  ['tables.session[0].played_on: Give a date', (t) => (t.session[0].played_on = '05.09.2026')],
  ['tables.ruleset[0].body.money.standard', (t) => (t.ruleset[0].body.money.standard = 'zz')],
  ['tables.foe: It is missing', (t) => delete t.foe],
  ['version: 0 is too low', (_, archive) => (archive.version = 0)],
  ['version: It is missing', (_, archive) => delete archive.version],
])('a faulty archive of format 1 is refused at its place: %s', (message, change) => {
  const archive = JSON.parse(pinned(1, 'bx').archive())
  change(archive.tables, archive)
  expect(() => restoreArchive('a.json', JSON.stringify(archive), fixedEnvironment())).toThrow(
    message,
  )
})

/** Restores a format 1 archive in a Hoardbook that has one more migration. */
async function restoredAfter(sql) {
  const path = '../../../src/campaign/file/migration-steps.ts'
  vi.resetModules()
  vi.doMock(path, () => ({ steps: [...steps, { format: FORMAT + 1, sql }] }))
  onTestFinished(() => vi.doUnmock(path))
  const later = await import('../../../src/exchange/archive/restore.ts')
  return later.restoreArchive('a.json', pinned(1, 'bx').archive(), fixedEnvironment()).campaign
}

test('an archive goes through every migration since its format', async () => {
  const { store } = await restoredAfter(
    `CREATE TABLE omen (id INTEGER PRIMARY KEY, sign TEXT NOT NULL) STRICT;
     INSERT INTO omen SELECT id, upper(title) FROM session;
     ALTER TABLE player RENAME COLUMN name TO called;`,
  )
  expect(store.column('SELECT sign FROM omen')).toContain('THE KEEPING')
  const { player } = JSON.parse(pinned(1, 'bx').archive()).tables
  expect(store.column('SELECT called FROM player')).toEqual(player.map(({ name }) => name))
})

test('an archive that a migration fails on is refused by name', async () => {
  await expect(restoredAfter('UPDATE session SET title = json(title)')).rejects.toThrow(
    'a.json: It cannot be upgraded from format 1: malformed JSON',
  )
})
