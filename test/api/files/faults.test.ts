import Database from 'better-sqlite3'
import { chmodSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { desk, expectUntouched, recapIn, tamper } from '../../support/desk.ts'

function scribble(path, from, to) {
  writeFileSync(path, readFileSync(path).fill(0x5a, from, to))
}

/** Ruins the page that holds a table, which opening does not read. */
function ruinTable(path, table) {
  const db = new Database(path)
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table)
  const size = db.pragma('page_size', { simple: true })
  db.close()
  scribble(path, (page - 1) * size, page * size)
}

describe('a file that cannot be opened is left untouched', () => {
  test.each([
    ['cut short', (path) => truncateSync(path, 20_000), 'damaged'],
    ['emptied', (path) => truncateSync(path, 0), 'damaged'],
    ['without its first page', (path) => scribble(path, 0, 4096), 'damaged'],
    [
      'with rules that are not JSON',
      (path) => tamper(path, "UPDATE ruleset SET body = '{'"),
      'damaged',
    ],
    ['with an index missing', (path) => tamper(path, 'DROP INDEX kept_change_by_step'), 'altered'],
  ])('one %s offers the last good backup', async (_how, spoil, trouble) => {
    const { app, path, run, recap } = await desk()
    app.close()
    spoil(path)
    await expectUntouched(path, async () => {
      expect(() => app.open(path)).toThrow(path)
      const alarm = await run('app.alarm')
      expect(alarm.trouble).toBe(trouble)
      await run('app.recover', { id: alarm.backup.id })
    })
    expect([await recap(), await run('app.alarm')]).toEqual(['Rain.', null])
  })

  test.each([
    ['a letter', (path) => writeFileSync(path, 'Dear Prior'), 'not a Hoardbook campaign'],
    ['another database', (path) => tamper(path, 'CREATE TABLE t (x)'), 'not a Hoardbook campaign'],
    [
      'a newer campaign',
      (path) => tamper(path, 'PRAGMA application_id = 0x484f5244; PRAGMA user_version = 999'),
      'newer Hoardbook',
    ],
  ])('%s is named for what it is', async (_what, make, words) => {
    const { app, home, run } = await desk()
    const path = join(home, 'other.hoard')
    make(path)
    await expectUntouched(path, () => expect(() => app.open(path)).toThrow(words))
    expect(await run('app.alarm')).toMatchObject({ backup: null, isHalted: false })
    await run('app.dismissAlarm')
    expect(app.campaign.name).toBe('Abbey')
  })
})

describe('damage that is found later', () => {
  test('is found by the backup, which keeps no bad copy', async () => {
    const { app, path, run, write, poll, backups } = await desk()
    await write('Snow.')
    app.monitor.close({ backUp: false })
    ruinTable(path, 'loot')
    app.open(path)
    await poll()
    expect(await backups()).toHaveLength(1)
    const { trouble, backup } = await run('app.alarm')
    expect([trouble, recapIn(backup.path)]).toEqual(['damaged', 'Snow.'])
  })

  test('within a row passes over the backups that share it', async () => {
    const { app, path, run, refusal, backups } = await desk()
    const opening = { classes: [{ id: 'fighter', levels: 1 }] }
    const { id } = await run('party.add', { name: 'Aldric', opening })
    app.close()
    tamper(path, 'UPDATE event SET detail = \'{"classes": [\'')
    app.open(path)
    await run('backups.create')
    await expectUntouched(path, async () => {
      const { message } = await refusal('party.adjustXp', { id, xp: 5, reason: 'Fate' })
      expect(message).toContain(`${path} is damaged`)
    })
    const [, earlier] = await backups()
    expect((await run('app.alarm')).backup.id).toBe(earlier.id)

    await run('app.dismissAlarm')
    expect((await refusal('party.get', { id })).message).toContain('is damaged')
    expect(await run('app.alarm'), 'the GM has chosen to read on').toBeNull()
  })
})

test('a read-only file can be read, and worked on in a copy', async () => {
  const { app, path, run, refusal, write, recap } = await desk()
  app.close()
  chmodSync(path, 0o444)
  await expectUntouched(path, async () => {
    app.open(path)
    expect([await recap(), await run('campaign.check')]).toEqual(['Rain.', []])
    expect(await run('campaign.safety')).toMatchObject({ isReadOnly: true })
    expect((await refusal('sessions.begin')).message).toContain('is read-only')
    await run('campaign.saveCopy', { open: true })
    await write('Snow.')
  })
  app.open(path)
  chmodSync(path, 0o644)
  await write('Hail.')
  expect(await recap()).toBe('Hail.')
})

test('a full disk refuses the change whole, and it goes through once there is room', async () => {
  const { app, path, refusal, write, recap } = await desk()
  const { db } = app.campaign.store
  const long = 'The bell tolls. '.repeat(20_000)
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
  await expectUntouched(path, async () => {
    const { message } = await refusal('sessions.writeRecap', { id: 1, recap: long })
    expect(message).toContain('The disk is full')
  })
  expect(await recap()).toBe('Rain.')
  db.pragma('max_page_count = 1000000')
  await write(long)
  expect(await recap()).toBe(long)
})

test('a file that another program has locked says so, and carries on afterwards', async () => {
  const { path, run, refusal, write, recap } = await desk()
  const other = new Database(path).exec('BEGIN EXCLUSIVE')
  expect((await refusal('sessions.begin')).message).toContain('Another program has locked')
  expect(await run('app.alarm')).toBeNull()
  other.close()
  await write('Snow.')
  expect(await recap()).toBe('Snow.')
})

describe.skipIf(process.platform === 'win32')('a file that goes while it is open', () => {
  test('takes no more changes, and carries on once it is put back', async () => {
    const { path, home, run, refusal, write, recap } = await desk()
    const away = join(home, 'away.hoard')
    renameSync(path, away)
    await expectUntouched(away, async () => {
      expect((await refusal('sessions.begin')).message).toContain('was moved')
    })
    expect(await run('app.alarm')).toMatchObject({ trouble: 'moved', isHalted: true })
    renameSync(away, path)
    await write('Snow.')
    expect([await recap(), await run('app.alarm')]).toEqual(['Snow.', null])
  })

  test.each([
    ['deleted', rmSync],
    ['emptied', truncateSync],
  ])('and is %s loses nothing that was acknowledged', async (_how, lose) => {
    const { path, run, write, recap } = await desk()
    await write('Snow.')
    lose(path)
    await run('app.recover', { id: (await run('app.alarm')).backup.id })
    expect(await recap()).toBe('Snow.')
  })
})

describe("a stranger's campaign", () => {
  const FOREVER =
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n'

  test.each([
    ['a trigger', `CREATE TRIGGER t AFTER UPDATE ON session BEGIN SELECT (${FOREVER}); END`],
    ['a view for a table', `DROP TABLE kept_writer; CREATE VIEW kept_writer AS ${FOREVER}`],
    ['a computed column', 'ALTER TABLE campaign ADD COLUMN x ANY AS (zeroblob(1e9))'],
    ['a virtual table', 'CREATE VIRTUAL TABLE pages USING dbstat'],
  ])('is not opened if it holds %s', async (_what, sql) => {
    const { app, path } = await desk()
    app.close()
    tamper(path, sql)
    await expectUntouched(path, () => expect(() => app.open(path)).toThrow('not safe to open'))
  })

  test('opens if another tool has only tidied it', async () => {
    const { app, path, recap } = await desk()
    app.close()
    tamper(path, 'ANALYZE; VACUUM; PRAGMA journal_mode = WAL')
    app.open(path)
    expect(await recap()).toBe('Rain.')
  })

  test.each([
    ['a table', `UPDATE kept_change SET table_name = 'session SET number = (${FOREVER}) --'`],
    ['a column', `UPDATE kept_change SET before = '{"number = (${FOREVER}), recap": ""}'`],
  ])('cannot slip SQL into undo as %s', async (_what, sql) => {
    const { path, refusal } = await desk()
    tamper(path, sql)
    expect((await refusal('history.undo')).message).toContain('is damaged')
  })

  test('cannot hang the app with a character of endless levels', async () => {
    const { path, run, refusal } = await desk()
    await run('party.add', { name: 'Aldric', opening: { classes: [{ id: 'fighter', levels: 1 }] } })
    tamper(path, "UPDATE event SET detail = json_set(detail, '$.opening.classes[0].levels', 2e9)")
    expect((await refusal('party.get', { id: 1 })).message).toContain('is damaged')
  })

  test('cannot hang the app with sessions that continue one another', async () => {
    const { path, run, refusal } = await desk()
    await run('sessions.begin')
    tamper(path, 'UPDATE session SET continues_id = 3 - id')
    expect((await refusal('awards.get', { sessionId: 1 })).message).toContain('is damaged')
  })
})
