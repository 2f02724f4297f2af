import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { writeRuleset } from '../../../src/rules/ruleset/write.ts'
import { computer, desk, expectUntouched, recapIn } from '../../support/desk.ts'

const HOUR = 3_600_000
const reasons = (backups) => backups.map(({ reason }) => reason)

test('opening waits for no backup, and then makes one under the settings folder', async () => {
  const { app, run, home, poll, backups } = computer()
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  expect(await backups()).toEqual([])
  await poll()
  const [backup] = await backups()
  expect(backup.reason).toBe('opening')
  expect(backup.path.startsWith(join(home, 'settings', 'backups'))).toBe(true)
  expect(readdirSync(join(app.path, '..'))).toEqual(['Abbey.hoard'])
})

test('a campaign in use is backed up daily, and an unchanged one is not backed up again', async () => {
  const { app, path, write, wait, poll, backups } = await desk()
  await write('Snow.')
  wait(23 * HOUR)
  await poll()
  expect(reasons(await backups())).toEqual(['opening'])
  wait(HOUR)
  await poll()
  wait(48 * HOUR)
  await poll()
  app.open(path)
  await poll()
  expect(reasons(await backups())).toEqual(['daily', 'opening'])
})

test('a rolling backup lasts only until there is a later one, even one that began before it', async () => {
  const { run, wait, poll, backups } = computer()
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  const copying = poll()
  await setImmediate()
  wait(5)
  await run('sessions.begin')
  await copying
  expect(await backups()).toMatchObject([{ reason: 'opening', sessions: 1 }])
})

test('a campaign is backed up on closing, if it has changed', async () => {
  const { app, path, write, backups } = await desk()
  await write('Snow.')
  app.close()
  app.open(path)
  app.close()
  app.open(path)
  const listed = await backups()
  expect(reasons(listed)).toEqual(['closing', 'opening'])
  expect(recapIn(listed[0].path)).toBe('Snow.')
})

test('Back up now makes a backup that the rest of the day does not crowd out', async () => {
  const { app, path, run, write, backups } = await desk()
  await run('backups.create')
  for (let n = 1; n <= 6; n++) {
    await write(`Hour ${n}`)
    app.open(path)
  }
  expect(reasons(await backups())).toEqual([...Array(5).fill('closing'), 'manual'])
})

test('an import waits for its backup, and is called off if the campaign is switched', async () => {
  const { app, write, backups } = await desk()
  await write('Snow.')
  await app.backUpBeforeImport()
  expect(reasons(await backups())).toEqual(['import', 'opening'])
  const backingUp = app.backUpBeforeImport()
  app.open(app.path)
  await expect(backingUp).rejects.toMatchObject({ code: 'no-campaign' })
})

test('importing rules backs the campaign up first', async () => {
  const { app, run, backups } = await desk()
  const yaml = writeRuleset({ ...app.campaign.rules, name: 'House rules' })
  await run('rules.import', { yaml })
  const [backup] = await backups()
  expect(backup).toMatchObject({ reason: 'import', lastChange: 'Wrote the recap of session 1' })
})

test('a restore opens a new file, and touches neither the current one nor the backup', async () => {
  const { app, path, folder, run, write, recap, backups } = await desk()
  await write('Snow.')
  const [backup] = await backups()
  expect(backup).toMatchObject({ sessions: 1, lastChange: 'Wrote the recap of session 1' })
  await expectUntouched(path, () =>
    expectUntouched(backup.path, async () => {
      await run('backups.restore', { id: backup.id })
      expect([app.path, await recap()]).toEqual([join(folder, 'Abbey (restored).hoard'), 'Rain.'])
      await write('Hail.')
    }),
  )
})

test('a restore names a listed backup, never a path', async () => {
  const { refusal } = await desk()
  const id = '../../../campaigns/Abbey.hoard'
  expect(await refusal('backups.restore', { id })).toMatchObject({ code: 'not-found' })
})

test('a saved copy is whole, and the original stays open', async () => {
  const { app, path, run, recap } = await desk()
  const copy = await run('campaign.saveCopy')
  expect(app.path).toBe(path)
  app.open(copy.path)
  expect([await recap(), await run('campaign.check')]).toEqual(['Rain.', []])
})

test('a backup that fills the disk is reported and not listed, and the earlier one restores', async () => {
  const { app, run, write, recap, wait, poll, backups } = await desk()
  await write('Snow.')
  vi.spyOn(app.campaign.store.db, 'backup').mockImplementationOnce(async (draft) => {
    writeFileSync(draft, app.campaign.store.db.serialize().subarray(0, 8192))
    throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' })
  })
  wait(24 * HOUR)
  await poll()
  expect((await run('campaign.safety')).backupFailure).toContain('The disk is full')
  const { folder, backups: listed } = await run('backups.list')
  expect(reasons(listed)).toEqual(['opening'])
  expect(readdirSync(folder).sort()).toEqual([listed[0].id, 'replay-log.sqlite'])

  wait(HOUR)
  await poll()
  expect((await run('campaign.safety')).backupFailure).toBeNull()
  await run('backups.restore', { id: (await backups()).at(-1).id })
  expect(await recap()).toBe('Rain.')
})

test('seven backups in one day are thinned to the latest five', async () => {
  const { app, path, write, wait, poll, backups } = await desk()
  for (let n = 1; n <= 6; n++) {
    await write(`Day ${n}`)
    wait(HOUR)
    app.open(path)
    await poll()
  }
  expect((await backups()).map(({ time }) => new Date(time).getUTCHours())).toEqual([
    18, 17, 16, 15, 14,
  ])
})
