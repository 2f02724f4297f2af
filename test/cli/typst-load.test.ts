import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { terminal } from '../support/built.ts'

test.each([
  ['win32', 'The specified module could not be found.', /VCRUNTIME140.dll. Install the Microsoft/],
  ['linux', 'GLIBC_2.39 not found', /could not be loaded \(GLIBC_2.39 not found\)/],
  ['win32', 'Cannot find module', /is not installed for win32-\w+\. Install Hoardbook again/],
])('where Typst will not load on %s (%s), one line gives the cause', (platform, fault, line) => {
  const { home, json, hoardbook } = terminal()
  json('new', 'a.hoard', '--rules', 'oswr')
  json('call', 'a.hoard', 'sessions.begin', '{}')
  // SQLite is loaded before the platform is faked. Only Typst's worker finds loading broken.
  const preload = join(home, 'preload.cjs')
  writeFileSync(
    preload,
    `if (require('node:worker_threads').isMainThread) {
      require(${JSON.stringify(resolve('node_modules/better-sqlite3'))})(':memory:').close()
      Object.defineProperty(process, 'platform', { value: '${platform}' })
    } else process.dlopen = () => { throw new Error('${fault}') }`,
  )
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`)
  const { status, stderr } = hoardbook('pdf', 'a.hoard', '--session', '1', '--out', 'a.pdf')
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)])
  expect(status).toBe(1)
})
