import * as fc from 'fast-check'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { computer, desk, expectUntouched, inPlace, laptopWith } from '../../support/desk.ts'
import { makeMove, someMoves, withSomePast } from '../../support/random-play.ts'
import { oswr } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

test("another process's change is announced, with the same campaign still open", async () => {
  const { app, path, poll, recap } = await desk()
  const opening = app.monitor.openId
  const heard = []
  app.subscribe(({ change }) => heard.push(change.tables))
  await poll()
  expect(heard).toEqual([])
  const terminal = computer()
  terminal.app.open(path)
  await terminal.write('Snow.')
  await poll()
  expect(heard[0]).toBe('all')
  expect([await recap(), app.monitor.openId]).toEqual(['Snow.', opening])
})

describe.each([
  ['replaces the file', renameSync],
  ['overwrites the file in place', inPlace],
])('a sync client that %s', (_how, sync) => {
  const possible = test.skipIf(process.platform === 'win32' && sync === renameSync)

  possible('with a later version is simply followed', async () => {
    const { path, run, write, recap } = await desk()
    await write('Snow.')
    const laptop = laptopWith(path)
    await laptop.write('Snow, then hail.')
    laptop.app.close()
    sync(laptop.path, path)
    expect([await recap(), await run('app.alarm')]).toEqual(['Snow, then hail.', null])
  })

  possible.each([
    ['that went another way', 'Fog.'],
    ['from earlier', 'Rain.'],
  ])('with a version %s costs neither version', async (_which, theirs) => {
    const { app, path, run, refusal, write, recap } = await desk()
    const opening = app.monitor.openId
    const laptop = laptopWith(path)
    await laptop.write(theirs)
    await write('Snow.')
    laptop.app.close()
    sync(laptop.path, path)
    await expectUntouched(path, async () => {
      expect(await refusal('sessions.begin', {}, { opening })).toMatchObject({
        code: 'no-campaign',
      })
      expect(await recap()).toBe(theirs)
      const { trouble, backup } = await run('app.alarm')
      expect(trouble).toBe('replaced')
      await run('app.recover', { id: backup.id })
    })
    expect(await recap()).toBe('Snow.')
  })
})

test.each([
  ['these settings', (home) => computer(home)],
  ['settings of its own', () => computer()],
])('a terminal with %s has its changes in the version that is kept', async (_whose, terminalOn) => {
  const { path, home, run, write } = await desk()
  const laptop = laptopWith(path)
  const terminal = terminalOn(home)
  terminal.app.open(path)
  await terminal.run('campaign.rename', { name: 'Priory' })
  terminal.app.monitor.close({ backUp: false })
  await write('Snow.')
  inPlace(laptop.path, path)
  await run('app.recover', { id: (await run('app.alarm')).backup.id })
  expect((await run('campaign.get')).name).toBe('Priory')
  expect((await run('sessions.get', { id: 1 })).recap).toBe('Snow.')
})

test('whatever was played, an overwritten file is rebuilt to the last row', async () => {
  await fc.assert(
    fc.asyncProperty(someMoves, async (moves) => {
      const { app, path, run } = await desk()
      const earlier = readFileSync(path)
      const table = withSomePast(newTable(oswr, app.campaign))
      for (const move of moves) makeMove(table, move)
      table.run('history.undo')
      const ours = [contentsOf(app.campaign), await run('history.list')]
      writeFileSync(path, earlier)
      await run('app.recover', { id: (await run('app.alarm')).backup.id })
      expect([contentsOf(app.campaign), await run('history.list')]).toEqual(ours)
    }),
    { numRuns: 3, endOnFailure: true },
  )
})

describe('a call made for one campaign', () => {
  async function switched() {
    const here = await desk()
    const { opening } = await here.run('app.state')
    await here.run('campaign.create', { name: 'Barrow', rules: 'oswr' })
    await here.run('sessions.begin')
    await here.write('Rain.')
    return { ...here, opening }
  }

  test('never reaches the next', async () => {
    const { app, opening, refusal } = await switched()
    await expectUntouched(app.path, async () => {
      for (const name of ['sessions.begin', 'sessions.list', 'campaign.close']) {
        expect(await refusal(name, {}, { opening })).toMatchObject({ code: 'no-campaign' })
      }
    })
  })

  test('is saved in its own campaign if it is typed text', async () => {
    const { app, path, opening, write, recap } = await switched()
    await write('Rain, and wolves.', { opening, typing: { over: ['Rain.'] } })
    expect(await recap()).toBe('Rain.')
    app.open(path)
    expect(await recap()).toBe('Rain, and wolves.')
  })
})

describe('typed text', () => {
  test.each([
    ['sessions.writeRecap', (recap) => ({ id: 1, recap })],
    ['goals.write', (goals) => ({ goals })],
    ['notes.write', (body) => ({ id: 1, body })],
  ])('saved by %s never overwrites a newer text', async (name, input) => {
    const { path, run, refusal } = await desk()
    await run('notes.add')
    await run(name, input('Fog.'))
    await expectUntouched(path, async () => {
      for (const seen of ['', 'Snow.']) {
        const error = await refusal(name, input('Hail.'), { typing: { over: [seen] } })
        expect(error).toMatchObject({ code: 'stale', theirs: 'Fog.' })
      }
    })
    await run(name, input('Hail.'), { typing: { over: ['Snow.', 'Fog.'] } })
  })

  test('is stale over a text that was since emptied', async () => {
    const { refusal, write } = await desk()
    await write('')
    const typing = { over: ['Rain.'] }
    expect(
      await refusal('sessions.writeRecap', { id: 1, recap: 'Rain!' }, { typing }),
    ).toMatchObject({ theirs: '' })
  })

  test('is not made stale by a change to another field of its row', async () => {
    const { run, write, recap } = await desk()
    await run('sessions.edit', { id: 1, title: 'The Bell' })
    await write('Snow.', { typing: { over: ['Rain.'] } })
    expect(await recap()).toBe('Snow.')
  })

  test('that settles a clash leaves the other text one undo away', async () => {
    const { run, write, recap } = await desk()
    await write('Snow.', { typing: { over: ['Rain.'], apart: true } })
    await run('history.undo')
    expect(await recap()).toBe('Rain.')
  })
})
