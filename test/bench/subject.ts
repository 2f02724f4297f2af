import Database from 'better-sqlite3'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BIN, startServer } from '../e2e/support/server.ts'
import { cached, campaignsKey } from './cache.ts'
import { outputOf } from './measure.ts'

export const SIZES = {
  sample: { heading: 'Sample', sessions: undefined },
  tenth: { heading: 'A tenth', sessions: 50 },
  'ten-years': { heading: 'Ten years', sessions: 500 },
  'ten-times': { heading: 'Ten times', sessions: 5000 },
}

function generated(sessions: number) {
  return cached(`${campaignsKey()}-${sessions}.hoard`, async (path) => {
    // The core finds its features by glob, which Node alone cannot do.
    const { runnerImport } = await import('vite')
    const { module } = await runnerImport('./test/bench/generator/campaign.ts')
    module.saveCampaign(sessions, path)
  })
}

/** A scratch copy of a campaign of one size, and the built app to run on it. */
export async function openSubject(size: string) {
  const { sessions } = SIZES[size]
  const home = mkdtempSync(join(tmpdir(), 'hoardbook-'))
  const file = join(home, 'campaign.hoard')
  const env = { ...process.env, HOARDBOOK_HOME: home }
  const hoardbook = (...args) => outputOf(process.execPath, [BIN, ...args], { env, cwd: home })
  if (sessions) copyFileSync(await generated(sessions), file)
  else hoardbook('new', file, '--sample')

  /** Reads the file directly, to hand a peer the same content or to choose what to open. */
  function select(sql: string) {
    const db = new Database(file, { readonly: true })
    const rows = db.prepare(sql).all()
    db.close()
    return rows
  }
  /** Lends a running app, once the backup that it makes on opening is out of the way. */
  async function serving(use, campaign = file) {
    const server = await startServer(home, ['serve', campaign])
    try {
      await server.run('backups.retry')
      return await use(server)
    } finally {
      await server.stop()
    }
  }
  const remove = () => rmSync(home, { recursive: true, maxRetries: 5 })
  return {
    key: `${campaignsKey()}-${sessions ?? size}`,
    home,
    file,
    hoardbook,
    select,
    serving,
    remove,
  }
}
