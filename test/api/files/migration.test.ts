import Database from 'better-sqlite3'
import { chmodSync, copyFileSync, globSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { steps } from '../../../src/campaign/file/migration-steps.ts'
import { FORMAT } from '../../../src/campaign/file/migrations.ts'
import { scratchFolder } from '../../support/built.ts'
import { desk, expectUntouched } from '../../support/desk.ts'

const UPGRADE = "ALTER TABLE session ADD COLUMN omen TEXT; UPDATE session SET recap = recap || '!';"

/** A campaign of today's format, and a Hoardbook from one format later. */
async function laterVersion(sql = UPGRADE) {
  // The app loads its commands on first use, and must not meet an earlier test's later version.
  vi.doUnmock('../../../src/campaign/file/migration-steps.ts')
  vi.resetModules()
  const { app, path } = await desk()
  app.close()
  vi.resetModules()
  vi.doMock('../../../src/campaign/file/migration-steps.ts', () => ({
    steps: [...steps, { format: FORMAT + 1, sql }],
  }))
  const { computer } = await import('../../support/desk.ts')
  return { ...computer(), path }
}

function contents(path) {
  const db = new Database(path)
  const recap = db.prepare('SELECT recap FROM session').pluck().get()
  const format = db.pragma('user_version', { simple: true })
  db.close()
  return [format, recap]
}

test('an older file is backed up, then migrated once', async () => {
  const { app, path, backups, run } = await laterVersion()
  app.open(path)
  app.open(path)
  const [backup, ...others] = (await backups()).filter(({ reason }) => reason === 'migration')
  expect(others).toEqual([])
  expect(contents(backup.path)).toEqual([FORMAT, 'Rain.'])
  expect(contents(path)).toEqual([FORMAT + 1, 'Rain.!'])
  expect(await run('campaign.check')).toEqual([])
})

test('a migration that is cut off leaves the file whole, and a copy from before', async () => {
  const { app, path } = await laterVersion('SELECT power_cut()')
  const wreck = join(scratchFolder(), 'Abbey.hoard')
  const exec = Database.prototype.exec
  // What the disk holds at that moment is what a killed process would leave.
  const spy = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
    if (!sql.includes('power_cut')) return exec.call(this, sql)
    exec.call(
      this,
      `PRAGMA cache_spill = 1; PRAGMA cache_size = 1; ${UPGRADE} UPDATE campaign SET goals = hex(zeroblob(1e6))`,
    )
    for (const end of ['', '-journal']) copyFileSync(path + end, wreck + end)
    throw new Error('The power went.')
  })
  await expectUntouched(path, () => expect(() => app.open(path)).toThrow('The power went.'))
  spy.mockRestore()
  expect(contents(wreck)).toEqual([FORMAT, 'Rain.'])
  const [backup] = globSync(join(app.shell.settingsFolder, '**/*migration*.hoard'))
  expect(contents(backup)).toEqual([FORMAT, 'Rain.'])
})

test('with nowhere to put a backup, an older file is not migrated', async () => {
  const { app, path, home } = await laterVersion()
  mkdirSync(join(home, 'settings'))
  writeFileSync(join(home, 'settings', 'backups'), 'in the way')
  await expectUntouched(path, () => expect(() => app.open(path)).toThrow(/backups.*could not be/))
})

test('an older file that is read-only is read without being migrated', async () => {
  const { app, path, recap, refusal } = await laterVersion()
  chmodSync(path, 0o444)
  await expectUntouched(path, async () => {
    app.open(path)
    expect(await recap()).toBe('Rain.!')
    expect((await refusal('sessions.begin')).message).toContain('is read-only')
  })
})
