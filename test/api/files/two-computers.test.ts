import * as fc from 'fast-check'
import {
  closeSync,
  copyFileSync,
  globSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DAY } from '../../../src/campaign/backups/backup.ts'
import { UNDO_REACH } from '../../../src/campaign/database/undo-log.ts'
import {
  computer,
  desk,
  expectUntouched,
  inPlace,
  laptopWith,
  recapIn,
} from '../../support/desk.ts'

const PAGE = 4096
const labels = ({ changes }) => changes.map(({ label }) => label)
const history = async ({ run }, count) =>
  (await run('history.list', { limit: count })).steps.map(({ label }) => label)

/** An evening on each of two computers, and then the laptop's file synced over the closed desk's. */
async function diverged(close = ({ app }) => app.close()) {
  const here = await desk()
  const laptop = laptopWith(here.path)
  await here.run('notes.add', { title: 'The Bell' })
  await here.write('Snow.')
  await laptop.run('campaign.rename', { name: 'Priory' })
  const made = { ours: await history(here, 2), theirs: await history(laptop, 1) }
  close(here)
  laptop.app.close()
  inPlace(laptop.path, here.path)
  return { ...here, laptop, made }
}

test('a file that grew from the one last closed here opens without a word', async () => {
  const { app, path, run, write, recap } = await desk()
  await write('Snow.')
  app.close()
  const laptop = laptopWith(path)
  await laptop.write('Snow, then hail.')
  inPlace(laptop.path, path)
  app.open(path)
  expect([await recap(), await run('app.alarm')]).toEqual(['Snow, then hail.', null])
})

test.each([
  ['closed', undefined],
  ['killed', ({ app }) => app.monitor.close({ backUp: false })],
])('after the app was %s, a file that lacks the evening shows what each has', async (_how, end) => {
  const { app, path, run, made } = await diverged(end)
  await expectUntouched(path, () => app.open(path))
  const { trouble, backup, comparison } = await run('app.alarm')
  expect([trouble, recapIn(backup.path)]).toEqual(['replaced', 'Snow.'])
  expect({ ours: labels(comparison.backup), theirs: labels(comparison.file) }).toEqual(made)
})

test('the question stands until it is answered, and both versions for good', async () => {
  const { app, path, run, write, wait, backups } = await diverged()
  app.open(path)
  app.open(path)
  expect((await run('app.alarm')).trouble).toBe('replaced')
  await run('app.dismissAlarm')
  for (let day = 1; day <= 30; day++) {
    await write(`Day ${day}`)
    wait(DAY)
    app.open(path)
  }
  expect(await run('app.alarm')).toBeNull()
  const kept = (await backups()).filter(({ reason }) => reason !== 'closing')
  expect(kept.map(({ reason, path }) => [reason, recapIn(path)])).toEqual([
    ['incoming', 'Rain.'],
    ['replaced', 'Snow.'],
  ])
})

test("choosing this computer's version puts it in the file, and keeps the other as it now is", async () => {
  const { app, path, run, write, recap, backups } = await diverged()
  app.open(path)
  await write('Fog.')
  await run('app.keepOurs')
  expect([app.path, await recap(), await run('campaign.check')]).toEqual([path, 'Snow.', []])
  app.open(path)
  expect(await run('app.alarm')).toBeNull()
  const incoming = (await backups()).filter(({ reason }) => reason === 'incoming')
  expect(incoming.map(({ path }) => recapIn(path))).toEqual(['Fog.', 'Rain.'])
})

test('a file that was renamed as well as replaced is still asked about', async () => {
  const { app, path, home, run } = await diverged()
  renameSync(path, join(home, 'Priory.hoard'))
  app.open(join(home, 'Priory.hoard'))
  expect(recapIn((await run('app.alarm')).backup.path)).toBe('Snow.')
})

test('a question that is left open follows the file to a new name', async () => {
  const { app, path, home, run, recap } = await diverged()
  app.open(path)
  app.close()
  renameSync(path, join(home, 'Priory.hoard'))
  app.open(join(home, 'Priory.hoard'))
  await run('app.keepOurs')
  expect([await recap(), await run('app.alarm')]).toEqual(['Snow.', null])
})

test('an evening played under another name is missed when the file comes back without it', async () => {
  const { app, path, home, run, write } = await desk()
  const [earlier, away] = [readFileSync(path), join(home, 'Away.hoard')]
  app.close()
  renameSync(path, away)
  app.open(away)
  await write('Snow.')
  app.close()
  rmSync(away)
  writeFileSync(path, earlier)
  app.open(path)
  expect(recapIn((await run('app.alarm')).backup.path)).toBe('Snow.')
})

test('an old copy asks nothing while its original’s drive is away, or a later copy is deleted', async () => {
  const { app, path, home, folder, run, write, backups } = await desk()
  const copy = join(home, 'Old.hoard')
  copyFileSync(path, copy)
  await write('Snow.')
  app.close()
  renameSync(folder, `${folder} unplugged`)
  app.open(copy)
  expect(await run('app.alarm')).toBeNull()
  await write('Fog.')
  app.close()
  renameSync(`${folder} unplugged`, folder)
  rmSync(copy)
  app.open(path)
  expect(await run('app.alarm')).toBeNull()
  const [orphan] = await backups()
  expect([orphan.from, recapIn(orphan.path)]).toEqual([copy, 'Fog.'])
})

test('a choice made in a terminal is followed by the window, which does not ask again', async () => {
  const { app, path, home, run, recap } = await diverged()
  app.open(path)
  const terminal = computer(home)
  terminal.app.open(path)
  await terminal.run('app.keepOurs')
  expect([await run('app.alarm'), await recap()]).toEqual([null, 'Snow.'])
})

test.each([
  ['grew from ours', false],
  ['went another way', true],
])('a version that %s, arriving a page at a time, is kept whole', async (_how, hasDiverged) => {
  const here = await desk()
  const { path, run, poll, backups } = here
  const [earlier, laptop] = [readFileSync(path), laptopWith(path)]
  if (hasDiverged) await run('campaign.rename', { name: 'Priory' })
  await laptop.write('Mist.')
  const theirs = readFileSync(laptop.path)
  const file = openSync(path, 'r+')
  for (let at = 0; at < theirs.length; at += PAGE) {
    const page = theirs.subarray(at, at + PAGE)
    if (page.equals(readFileSync(path).subarray(at, at + PAGE))) continue
    writeSync(file, page, 0, PAGE, at)
    await poll()
  }
  closeSync(file)
  if (hasDiverged) await run('app.keepOurs')
  else {
    await run('notes.add')
    writeFileSync(path, earlier)
    await poll()
  }
  const kept = (await backups()).find(
    ({ reason }) => reason === (hasDiverged ? 'incoming' : 'replaced'),
  )
  expect([recapIn(kept.path), here.app.campaign.name]).toEqual([
    'Mist.',
    hasDiverged ? 'Priory' : 'Abbey',
  ])
})

test('a backup that failed a moment ago does not leave later changes unguarded', async () => {
  const { path, home, run, write } = await desk()
  const [earlier, backups] = [readFileSync(path), join(home, 'settings/backups')]
  renameSync(backups, `${backups} away`)
  writeFileSync(backups, 'in the way')
  await write('Snow.')
  rmSync(backups)
  renameSync(`${backups} away`, backups)
  await write('Hail.')
  writeFileSync(path, earlier)
  expect(recapIn((await run('app.alarm')).backup.path)).toBe('Hail.')
})

test('an old copy, opened beside its original or restored in its absence, asks nothing', async () => {
  const { app, path, home, run, write, backups } = await desk()
  copyFileSync(path, join(home, 'Old.hoard'))
  const [first] = await backups()
  await write('Snow.')
  app.open(join(home, 'Old.hoard'))
  expect(await run('app.alarm')).toBeNull()
  app.open(path)
  rmSync(path)
  await run('app.recover', { id: first.id })
  app.open(app.path)
  expect(await run('app.alarm')).toBeNull()
})

test('two computers that each upgrade one file still hold one version', async () => {
  const [here, there] = [computer(), computer()]
  const [ours, theirs] = [here, there].map(({ app, folder }) => {
    const path = join(folder, 'Abbey.hoard')
    writeFileSync(path, readFileSync(join(import.meta.dirname, '../../fixtures/format-1.hoard')))
    app.open(path)
    return path
  })
  here.app.close()
  await there.write('Snow.')
  inPlace(theirs, ours)
  here.app.open(ours)
  expect(await here.run('app.alarm')).toBeNull()
})

test('another campaign written over the open one takes nothing from it', async () => {
  const [{ path, run, refusal, write, recap }, other] = [await desk(), await desk()]
  await write('Snow.')
  inPlace(other.path, path)
  const { backup, comparison } = await run('app.alarm')
  expect([comparison, (await refusal('app.keepOurs')).code]).toEqual([null, 'invalid'])
  await expectUntouched(path, () => run('app.recover', { id: backup.id }))
  expect(await recap()).toBe('Snow.')
})

test('shared changes that one version’s History has dropped are not put down to the other', async () => {
  const here = await desk()
  const laptop = laptopWith(here.path)
  await here.run('campaign.rename', { name: 'Priory' })
  const ours = await history(here, 1)
  const { campaign } = laptop.app
  campaign.store.db.pragma('synchronous = OFF')
  for (let n = 0; n <= UNDO_REACH; n++) {
    campaign.change(() => campaign.store.update('campaign', 1, { goals: `Goal ${n}` }))
  }
  inPlace(laptop.path, here.path)
  const { backup, file } = (await here.run('app.alarm')).comparison
  expect([labels(backup), backup.hasEarlier]).toEqual([ours, false])
  expect([file.changes.length, file.hasEarlier]).toEqual([UNDO_REACH, true])
})

test('a spoilt replay log costs only what no backup holds, and shuts nothing', async () => {
  const { app, path, home, run } = await diverged()
  const [log] = globSync(join(home, '**/replay-log.sqlite'))
  writeFileSync(log, 'static'.repeat(1000))
  app.open(path)
  expect(recapIn((await run('app.alarm')).backup.path)).toBe('Snow.')
})

test('however two computers play, stop and sync, each change stays on the one that made it', async () => {
  const act = fc.constantFrom('write', 'write', 'close', 'kill', 'sync', 'sync', 'ours', 'theirs')
  const turns = fc.array(fc.tuple(fc.nat(1), act), { minLength: 10, maxLength: 18 })
  await fc.assert(
    fc.asyncProperty(turns, async (turns) => {
      const first = await desk()
      const both = [first, laptopWith(first.path)].map((one) => ({ ...one, made: [] }))
      for (const [n, [who, what]] of turns.entries()) {
        const { app, path, run, made } = both[who]
        if (what === 'sync') inPlace(both[1 - who].path, path)
        else if (what === 'close' || what === 'kill')
          app.monitor.close({ backUp: what === 'close' })
        else {
          if (!app.path) app.open(path)
          const alarm = await run('app.alarm')
          if (what === 'write') await run('notes.add', { title: made[made.push(`Note-${n}.`) - 1] })
          else if (alarm?.backup) await run(what === 'ours' ? 'app.keepOurs' : 'app.dismissAlarm')
        }
      }
      for (const { app, path, backups, made } of both) {
        app.open(path)
        const forGood = (await backups()).filter(({ reason }) => /replaced|incoming/.test(reason))
        const held = Buffer.concat([{ path }, ...forGood].map((file) => readFileSync(file.path)))
        expect(made.filter((title) => !held.includes(title))).toEqual([])
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true },
  )
})
