import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/built.ts'

const lockIn = (folder) => JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'))

const LOCKED = {
  'node_modules/node': { version: '24.0.0', optional: true },
  'node_modules/bundler-binary': {
    version: '1.0.0',
    optional: true,
    os: [process.platform],
    cpu: [process.arch],
  },
}

/** Logs its commands. Like npm, it leaves out the binary on an old Node, and can fetch a new one. */
const fakeNpm = (hasNode) => `
  import fs from 'node:fs'
  fs.appendFileSync('log', process.argv.slice(2).join(' ') + '\\n')
  fs.mkdirSync('node_modules/node/bin', { recursive: true })
  fs.writeFileSync('node_modules/node/package.json', '{}')
  const node = 'node_modules/node/bin/node'
  if (process.argv[2] === 'install') {
    const isRecent = parseInt(process.versions.node) >= 24
    const packages = isRecent ? ${JSON.stringify(LOCKED)} : {}
    fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify({ packages }))
  } else if (${hasNode}) {
    fs.writeFileSync(node, '#!/bin/sh\\nNODE_OPTIONS= exec "${process.execPath}" "$@"', { mode: 0o755 })
  } else process.exit(1)`

/** Installs twice in a checkout with nothing installed, on a Node that claims this version. */
function installOn(version, { hasNode = true } = {}) {
  const cwd = scratchFolder()
  for (const folder of ['bin', 'scripts']) cpSync(folder, join(cwd, folder), { recursive: true })
  const files = {
    'package.json': '{"type": "module"}',
    'package-lock.json': JSON.stringify({ packages: LOCKED }),
    'npm-cli.js': fakeNpm(hasNode),
    npm: `#!/bin/sh\nexec "${process.execPath}" npm-cli.js "$@"`,
    'version.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
    'main.js': "import { install } from './scripts/checkout.js'; install(); install()",
  }
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, name), text, { mode: 0o755 })
  const env = {
    PATH: cwd,
    npm_execpath: join(cwd, 'npm-cli.js'),
    NODE_OPTIONS: '--require ./version.cjs',
  }
  const ended = spawnSync(process.execPath, ['main.js'], { cwd, env, encoding: 'utf8' })
  return { ...ended, commands: readFileSync(join(cwd, 'log'), 'utf8').trim().split('\n') }
}

const INSTALL = expect.stringMatching(/^install .*--ignore-scripts/)
const withShell = test.skipIf(process.platform === 'win32')

withShell('on Node 24, no install script runs and no other Node is fetched', () => {
  expect(installOn('24.0.0')).toMatchObject({ status: 0, commands: [INSTALL] })
})

withShell('an older Node fetches Node 24, which installs what the older one left out', () => {
  expect(installOn('20.0.0')).toMatchObject({
    status: 0,
    commands: [INSTALL, 'rebuild node', INSTALL],
  })
})

withShell('where npm has no Node 24, one line says to update Node', () => {
  expect(installOn('20.0.0', { hasNode: false })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Installing.*\nerror: .*needs Node 24.*Update Node.*\n$/),
  })
})

test('the lockfile keeps npm from compiling SQLite: `npm run dependencies` mends it', () => {
  const lock = lockIn('.')
  expect(lock.packages['node_modules/better-sqlite3'].gypfile).toBe(false)
  const cwd = scratchFolder()
  delete lock.packages['node_modules/better-sqlite3'].gypfile
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify(lock))
  execFileSync(process.execPath, [resolve('scripts/mark-prebuilt.js')], { cwd })
  expect(lockIn(cwd)).toEqual(lockIn('.'))
})
