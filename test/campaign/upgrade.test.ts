import Database from 'better-sqlite3'
import { chmodSync, copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { lastCommit } from '../../src/campaign/database/lineage.ts'
import { FORMAT } from '../../src/campaign/file/migrations.ts'
import { everyPinned, pinned } from '../fixtures/pinned.ts'
import { scratchFolder } from '../support/built.ts'
import { computer, tamper } from '../support/desk.ts'
import { contentsOf } from '../support/table.ts'

const guild = pinned(1, 'guild')
const purseOf = (name) =>
  `(SELECT a.id FROM account a JOIN character c ON c.id = character_id WHERE c.name = '${name}')`

/** What a faulty fold might have stored: Fenn short of 100 XP, and 40 crowns too many for Pip. */
const FAULTY = `
  UPDATE derived_standing SET xp = xp - 100
  WHERE character_id = (SELECT id FROM character WHERE name = 'Fenn');
  UPDATE derived_coins SET count = count + 40 WHERE coin = 'c' AND account_id = ${purseOf('Pip')};`

function upgradedAfter(sql) {
  const here = computer()
  const path = guild.copyTo(scratchFolder())
  tamper(path, sql)
  here.app.open(path)
  return { ...here, path }
}

test.each(everyPinned)('upgrading $game of format $format moves nothing', async (fixture) => {
  const { app, run } = computer()
  app.open(fixture.copyTo(scratchFolder()))
  expect(await run('upgrade.changes')).toEqual([])
})

test('an upgrade says who gains and loses, and nobody else', async () => {
  const { run } = upgradedAfter(FAULTY)
  expect(await run('upgrade.changes')).toMatchObject([
    {
      format: FORMAT,
      fortunes: [
        { name: 'Fenn', xp: { before: 3472, after: 3572 }, purse: null },
        { name: 'Pip', xp: null, purse: { gain: { value: -40 } } },
      ],
      flags: [],
    },
  ])
  expect(await run('campaign.check')).toEqual([])
})

test('an upgrade shows items, debts and flags too', async () => {
  const { run } = upgradedAfter(`
    UPDATE derived_goods SET quantity = 5 WHERE account_id = ${purseOf('Odile')};
    DELETE FROM derived_transfer WHERE kind = 'repayment';
    INSERT INTO derived_flag SELECT max(id), 'overdraft', NULL, 2, 'is short' FROM event;`)
  const [{ fortunes, flags }] = await run('upgrade.changes')
  expect(fortunes).toMatchObject([
    { name: 'Odile', items: [{ quantity: { before: 5, after: 2 } }], isOwed: { more: false } },
    { name: 'Fenn', owes: { more: false } },
  ])
  expect(flags).toMatchObject([{ turn: 'clears', text: 'Party fund is short' }])
})

test('what moved is kept through play, undo and reopening, until it is dismissed', async () => {
  const { app, run, path } = upgradedAfter(FAULTY)
  const changes = await run('upgrade.changes')
  await run('history.undo')
  await run('sessions.begin')
  app.close()
  app.open(path)
  expect(await run('upgrade.changes')).toEqual(changes)
  await run('upgrade.dismiss')
  app.close()
  app.open(path)
  expect(await run('upgrade.changes')).toEqual([])
})

test('a read-only file shows what its upgrade would move', async () => {
  const { app, run } = computer()
  const path = guild.copyTo(scratchFolder())
  tamper(path, FAULTY)
  chmodSync(path, 0o444)
  app.open(path)
  expect(await run('upgrade.changes')).toHaveLength(1)
})

test('stored figures that cannot be read do not stop an upgrade', async () => {
  const { run } = upgradedAfter("UPDATE derived_standing SET sheet = 'torn'")
  expect(await run('campaign.check')).toEqual([])
})

test('two computers that upgrade one version hold the same version', async () => {
  const path = guild.copyTo(scratchFolder())
  tamper(path, FAULTY)
  copyFileSync(path, `${path}.hoard`)
  const old = new Database(path)
  const [mark] = old.prepare('SELECT token, serial FROM kept_writer ORDER BY serial DESC').all()
  old.close()
  const [here, there] = [computer(), computer()]
  there.wait(86_400_000)
  here.app.open(path)
  there.app.open(`${path}.hoard`)
  for (const { app } of [here, there]) expect(lastCommit(app.campaign.store.db)).toMatchObject(mark)
  expect(contentsOf(here.app.campaign)).toEqual(contentsOf(there.app.campaign))
  expect(await here.run('upgrade.changes')).toEqual(await there.run('upgrade.changes'))
})
