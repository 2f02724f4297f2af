import { createHash } from 'node:crypto'
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DAY } from '../../../src/campaign/backups/backup.ts'
import { computer, desk, recapIn } from '../../support/desk.ts'

const recaps = (backups) => backups.map(({ path }) => recapIn(path))

/** A closed campaign with two backups, and a way to crowd a file with six more. */
async function played() {
  const here = await desk()
  const { app, write, poll } = here
  await write('Snow.')
  app.close()
  async function playSixTimes(path) {
    for (let n = 1; n <= 6; n++) {
      app.open(path)
      await poll()
      await write(`Other ${n}`)
      app.close()
    }
  }
  async function recapsOf(path) {
    app.open(path)
    return recaps(await here.backups())
  }
  async function offeredFor(path) {
    app.close()
    writeFileSync(path, 'static')
    expect(() => app.open(path)).toThrow('is damaged')
    return recapIn((await here.run('app.alarm')).backup.path)
  }
  return { ...here, playSixTimes, recapsOf, offeredFor, elsewhere: join(here.home, 'Priory.hoard') }
}

const OURS = ['Snow.', 'Rain.']
const OTHERS = ['Other 6', 'Other 5', 'Other 4', 'Other 3', 'Other 2']

test('a renamed campaign keeps its backups, there and back again', async () => {
  const { path, elsewhere, run, playSixTimes, recapsOf } = await played()
  renameSync(path, elsewhere)
  expect(await recapsOf(elsewhere)).toEqual(OURS)
  expect(await run('app.alarm')).toBeNull()
  await playSixTimes(elsewhere)
  renameSync(elsewhere, path)
  expect(await recapsOf(path)).toEqual([...OTHERS, ...OURS])
  expect(await run('app.alarm')).toBeNull()
})

test("a new campaign at an old path neither lists nor thins the old one's backups", async () => {
  const { path, elsewhere, app, run, playSixTimes, recapsOf, offeredFor } = await played()
  renameSync(path, elsewhere)
  await run('campaign.create', { name: 'Abbey', rules: 'bx' })
  expect([app.path, await run('app.alarm')]).toEqual([path, null])
  expect((await run('backups.list')).backups).toEqual([])
  await run('sessions.begin')
  await playSixTimes(path)
  expect(await recapsOf(elsewhere)).toEqual(OURS)
  expect(await offeredFor(path)).toBe('Other 6')
})

test.each([
  ['at hand', false],
  ['on a drive that is unplugged', true],
])('work in a copy leaves the backups of an original that is %s', async (_where, isAway) => {
  const { path, folder, elsewhere, playSixTimes, recapsOf, offeredFor } = await played()
  copyFileSync(path, elsewhere)
  if (isAway) renameSync(folder, `${folder} unplugged`)
  await playSixTimes(elsewhere)
  expect(await recapsOf(elsewhere)).toEqual([...OTHERS, ...OURS])
  if (isAway) renameSync(`${folder} unplugged`, folder)
  expect(await recapsOf(path)).toEqual(OURS)
  expect(await offeredFor(path)).toBe('Snow.')
})

test('a link shares the backups of its file, even once the file is gone', async () => {
  const { path, elsewhere, app, run, write, recapsOf } = await played()
  symlinkSync(path, elsewhere)
  expect(await recapsOf(elsewhere)).toEqual(OURS)
  await write('Hail.')
  app.close()
  expect(await recapsOf(path)).toEqual(['Hail.', ...OURS])
  app.close()
  rmSync(path)
  expect(() => app.open(elsewhere)).toThrow('There is no file')
  expect(recapIn((await run('app.alarm')).backup.path)).toBe('Hail.')
})

test('a file that is renamed, read and then ruined finds its backups by its path', async () => {
  const { path, elsewhere, app, offeredFor } = await played()
  renameSync(path, elsewhere)
  app.open(elsewhere)
  app.monitor.close({ backUp: false })
  expect(await offeredFor(elsewhere)).toBe('Snow.')
})

test.each([
  ['ahead', 365],
  ['behind', -365],
])('a clock that is once a year %s thins nothing, and stops nothing', async (_way, days) => {
  const { app, path, write, wait, poll, backups } = await desk()
  const evening = async (recap, daysLater) => {
    await write(recap)
    wait(daysLater * DAY)
    await poll()
  }
  for (let n = 1; n <= 8; n++) await evening(`Day ${n}`, 1)
  const before = recaps(await backups())
  await evening('Wrong', days)
  app.open(path)
  await poll()
  await evening('Right', -days)
  await evening('Next', 1)
  const listed = await backups()
  expect(recaps(listed)).toEqual(['Next', 'Right', 'Wrong', ...before])
  expect(listed[0].time).toBe(app.environment.now().getTime())
})

describe('backups that format 1 made', () => {
  /** Its layout: one folder a path, whichever campaigns have been there. */
  function formerly(home, path, sources) {
    const hash = createHash('sha256').update(path).digest('hex').slice(0, 12)
    const folder = join(home, 'settings/backups', `Abbey ${hash}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'campaign.txt'), path)
    return sources.map((source, n) => {
      const id = `2026-12-0${n + 1}T20-00-00.000Z opening.hoard`
      copyFileSync(source, join(folder, id))
      return id
    })
  }

  async function upgraded() {
    const [here, other] = [computer(), await desk()]
    const path = join(here.folder, 'Abbey.hoard')
    const fixture = join(import.meta.dirname, '../../fixtures/format-1.hoard')
    writeFileSync(path, readFileSync(fixture))
    const [strangers, ...ours] = formerly(here.home, path, [other.path, fixture, fixture])
    return { ...here, path, other, strangers, ours: ours.reverse() }
  }

  test('stay listed, each with its own campaign, wherever that now is', async () => {
    const { app, path, home, other, strangers, ours, run, backups } = await upgraded()
    const moved = join(home, 'Priory.hoard')
    renameSync(path, moved)
    app.open(moved)
    expect((await backups()).map(({ id }) => id).slice(1)).toEqual(ours)
    expect(await run('app.alarm')).toBeNull()
    app.open(other.path)
    expect((await backups()).map(({ id }) => id)).toEqual([strangers])
  })

  test('are offered for a file that is ruined', async () => {
    const { app, path, ours, run } = await upgraded()
    writeFileSync(path, 'static')
    expect(() => app.open(path)).toThrow('is damaged')
    expect((await run('app.alarm')).backup.id).toBe(ours[0])
  })
})
