import { spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { BIN, environmentAt, startServer } from '../e2e/support/server.ts'

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hoardbook-')))
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }))
  return folder
}

/** The built command, run in a scratch folder that is also its home. */
export function terminal() {
  const home = scratchFolder()
  const hoardbook = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd: home,
      env: environmentAt(home),
      encoding: 'utf8',
      // A command that never ends would block the runner's own timeout.
      timeout: 50_000,
    })
  function json(...args) {
    const { status, stdout, stderr } = hoardbook(...args, '--json')
    if (status !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }
  async function serve(args = ['serve'], moreEnv = {}) {
    const server = await startServer(home, args, moreEnv)
    onTestFinished(async () => void (await server.stop()))
    return server
  }
  return { home, hoardbook, json, serve }
}
