import Database from 'better-sqlite3'
import * as fc from 'fast-check'
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { computer, desk, expectUntouched, laptopWith } from '../../support/desk.ts'
import { contentsOf } from '../../support/table.ts'

const PAGE = 4096

/** What a commit has on disk just before it ends. A second name keeps the journal that it deletes. */
async function commit({ app, path, home }, recap) {
  const { campaign } = app
  const [before, contents] = [readFileSync(path), contentsOf(campaign)]
  const kept = join(home, 'journal')
  campaign.change(() => {
    campaign.store.update('session', 1, { recap })
    linkSync(`${path}-journal`, kept)
  })
  const journal = readFileSync(kept)
  rmSync(kept)
  return { before, after: readFileSync(path), journal, contents }
}

/** A computer that has never seen the campaign, and finds it with a journal. */
function found(file, journal) {
  const here = computer()
  const path = join(here.folder, 'Abbey.hoard')
  writeFileSync(path, file)
  writeFileSync(`${path}-journal`, journal)
  return { ...here, path }
}

test('a commit that stopped with any of its pages written is rolled back', async () => {
  const { before, after, journal, contents } = await commit(await desk(), 'Snow.')
  const page = (file, n) => file.subarray(n * PAGE, (n + 1) * PAGE)
  const changed = [...Array(after.length / PAGE).keys()].filter(
    (n) => !page(before, n).equals(page(after, n)),
  )
  await fc.assert(
    fc.asyncProperty(fc.subarray(changed), async (written) => {
      const torn = Buffer.from(before)
      for (const n of written) page(after, n).copy(torn, n * PAGE)
      const { app, path } = found(torn, journal)
      app.open(path)
      expect(contentsOf(app.campaign)).toEqual(contents)
    }),
    { numRuns: 12, examples: [[[]], [changed]] },
  )
})

test.each([
  ['one small change', ({ write }) => write('Fog.')],
  ['a change to another table', ({ run }) => run('campaign.rename', { name: 'Priory' })],
  ['a long evening', ({ write }) => write('The bell tolls. '.repeat(9000))],
])('a journal is not rolled into a version with %s of its own', async (_what, play) => {
  const here = await desk()
  const laptop = laptopWith(here.path)
  await play(laptop)
  const { journal } = await commit(here, 'Snow.')
  const { app, path } = found(readFileSync(laptop.path), journal)
  await expectUntouched(path, () => app.open(path))
  expect(contentsOf(app.campaign)).toEqual(contentsOf(laptop.app.campaign))
  expect(readFileSync(`${path}-journal-stray`).equals(journal)).toBe(true)
})

test("another computer's journal, synced in beside the open file, is not rolled into it", async () => {
  const here = await desk()
  const { journal } = await commit(laptopWith(here.path), 'Fog.')
  await here.write('Snow.')
  writeFileSync(`${here.path}-journal`, journal)
  await expectUntouched(here.path, async () => expect(await here.recap()).toBe('Snow.'))
})

test('a file that is unsound with its journal and without is left as it is', async () => {
  const { after, journal } = await commit(await desk(), 'Snow.')
  const { app, path } = found(after.subarray(0, after.length / 2), journal)
  await expectUntouched(path, () => expect(() => app.open(path)).toThrow('is damaged'))
  expect(existsSync(`${path}-journal`)).toBe(true)
})

test('the journal of a program that is still writing is left alone', async () => {
  const { path, recap } = await desk()
  const other = new Database(path).exec("BEGIN; UPDATE session SET recap = 'Fog.'")
  expect([await recap(), existsSync(`${path}-journal`)]).toEqual(['Rain.', true])
  other.exec('COMMIT').close()
  expect(await recap()).toBe('Fog.')
})

test('a commit is flushed to the drive itself, with the removal of its journal', async () => {
  const { db } = (await desk()).app.campaign.store
  const EXTRA = 3
  const settings = ['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))
  expect(settings).toEqual([EXTRA, 1])
})
