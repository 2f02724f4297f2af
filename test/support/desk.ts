import Database from 'better-sqlite3'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { App } from '../../src/api/app.ts'
import { freePath } from '../../src/api/hosting/campaign-files.ts'
import { valueOf } from '../e2e/support/server.ts'
import { scratchFolder } from './built.ts'
import { fixedEnvironment } from './table.ts'

/** An app on a computer of its own, with a clock that a test can move on. */
export function computer(home = scratchFolder()) {
  const world = fixedEnvironment()
  const folder = join(home, 'campaigns')
  mkdirSync(folder, { recursive: true })
  const app = new App(
    {
      settingsFolder: join(home, 'settings'),
      placeCampaign: async (fileName) => freePath(folder, fileName),
      deliver: async () => undefined,
      logFault: (error) => expect.unreachable(error.stack),
    },
    world,
  )
  onTestFinished(() => app.close())
  const run = async (name, input?, from?) => valueOf(name, await app.call(name, input, from))
  return {
    app,
    home,
    folder,
    run,
    wait: world.wait,
    poll: () => app.monitor.poll(),
    refusal: async (...call) => (await app.call(...call)).error,
    backups: async () => (await run('backups.list')).backups,
    recap: async () => (await run('sessions.get', { id: 1 })).recap,
    write: (recap, from?) => run('sessions.writeRecap', { id: 1, recap }, from),
  }
}

/** A computer with a campaign of one session open, and backed up as on opening. */
export async function desk() {
  const here = computer()
  await here.run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  await here.run('sessions.begin')
  await here.write('Rain.')
  await here.poll()
  return { ...here, path: here.app.path }
}

/** Another computer, with a copy of the campaign as it is now. */
export function laptopWith(path) {
  const laptop = computer()
  const copy = join(laptop.folder, 'Abbey.hoard')
  copyFileSync(path, copy)
  laptop.app.open(copy)
  return { ...laptop, path: copy }
}

/** What a sync client does that keeps the file and rewrites its bytes. */
export const inPlace = (from, to) => writeFileSync(to, readFileSync(from))

export function recapIn(path) {
  const db = new Database(path, { readonly: true })
  const recap = db.prepare('SELECT recap FROM session').pluck().get()
  db.close()
  return recap
}

/** Changes a file as another program would. */
export function tamper(path, sql) {
  new Database(path).exec(sql).close()
}

export async function expectUntouched(path, work) {
  const before = readFileSync(path)
  await work()
  expect(readFileSync(path).equals(before), `${path} is untouched`).toBe(true)
}
