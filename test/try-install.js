// Installs the last commit in each way that the manual gives, and plays a game night on each, with
// no build tools on the path. It needs the registry, so it is no part of `npm test`.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import {
  FOR_PLAYERS,
  partyAfterGameNight,
  playGameNight,
  toldIn,
} from './e2e/support/game-night.ts'
import { valueOf } from './e2e/support/server.ts'

const scratch = mkdtempSync(join(tmpdir(), 'hoardbook-install-'))

const env = { ...process.env, HOARDBOOK_HOME: join(scratch, 'home'), PATH: newFolder('path') }

/** Adds to the bare path the machine's own programs, never those that `npm run` provides. */
function provide(...programs) {
  const folders = process.env.PATH.split(delimiter).filter((path) => !path.includes('node_modules'))
  for (const name of programs) {
    symlinkSync(folders.map((folder) => join(folder, name)).find(existsSync), join(env.PATH, name))
  }
}

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
}

function newFolder(name) {
  mkdirSync(join(scratch, name))
  return join(scratch, name)
}

function newClone(name) {
  run('.', 'git', 'clone', '.', join(scratch, name))
  return join(scratch, name)
}

function installTarball(clone) {
  // The second install reads the lockfile as the first one left it.
  run(clone, 'npm', 'install')
  run(clone, 'npm', 'ci')
  const tarball = run(clone, 'npm', 'pack', '--pack-destination', scratch).split('\n').at(-1)
  const prefix = newFolder('global')
  run(scratch, 'npm', 'install', '--global', '--prefix', prefix, join(scratch, tarball))
  return join(prefix, 'bin/hoardbook')
}

function installFromGit(clone) {
  // npm has git look for submodules, with a shell script that needs these.
  provide('basename', 'sed', 'uname')
  const project = newFolder('project')
  writeFileSync(join(project, 'package.json'), '{}')
  run(project, 'npm', 'install', `git+${pathToFileURL(clone)}`)
  return join(project, 'node_modules/.bin/hoardbook')
}

async function play(hoardbook, desk) {
  const file = 'Barrow.hoard'
  const json = (...args) => JSON.parse(run(desk, hoardbook, ...args, '--json'))
  json('new', file, '--rules', 'oswr')
  await playGameNight(async (name, input) => json('call', file, name, JSON.stringify(input ?? {})))
  assert.partialDeepStrictEqual(json('party', file), partyAfterGameNight())
  assert.equal(json('check', file).ok, true)
  json('pdf', file, '--session', '1', '--out', 'summary.pdf')
  assert.deepEqual(await toldIn(join(desk, 'summary.pdf')), FOR_PLAYERS)
}

/** Runs a command that serves the app, checks its page, and hands its API to `use`. */
async function visit(cwd, [program, ...args], use) {
  const server = spawn(program, args, {
    cwd,
    // With no Electron in that folder, `npm start` serves a browser even on a desktop.
    env: { ...env, ELECTRON_OVERRIDE_DIST_PATH: scratch, BROWSER: 'none' },
    stdio: ['ignore', 'pipe', 2],
    // A process group of its own, so that all of it can be interrupted as by Ctrl+C.
    detached: true,
  })
  const ended = once(server, 'close')
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), ended])
  assert.equal(typeof address, 'string', `${program} ended without serving`)
  try {
    const { origin, searchParams } = new URL(address)
    const headers = { Authorization: `Bearer ${searchParams.get('token')}` }
    assert.match(await (await fetch(origin, { headers })).text(), /<title>Hoardbook/)
    await use?.(async (name, input) => {
      const request = { method: 'POST', headers, body: JSON.stringify(input) }
      return valueOf(name, await (await fetch(`${origin}/api/${name}`, request)).json())
    })
  } finally {
    process.kill(-server.pid, 'SIGINT')
  }
  return ended
}

async function playAsBrowser(call) {
  await call('campaign.create', { name: 'Barrow', rules: 'oswr' })
  const { sessionId } = await playGameNight(call)
  assert.partialDeepStrictEqual(await call('party.list'), partyAfterGameNight())
  const { delivery } = await call('reports.save', { document: 'summary', sessionId })
  writeFileSync(join(scratch, 'summary.pdf'), delivery.base64, 'base64')
  assert.deepEqual(await toldIn(join(scratch, 'summary.pdf')), FOR_PLAYERS)
}

try {
  provide('node', 'npm', 'git', 'sh', 'env')
  console.log(`Node ${run(scratch, 'node', '--version')}, npm ${run(scratch, 'npm', '--version')}`)
  const fresh = newClone('fresh')
  await visit(fresh, ['npm', 'start', '--silent'], playAsBrowser)
  assert.equal(run(fresh, 'git', 'status', '--porcelain'), '')
  console.log('From a fresh clone: `npm start` served a game night and its summary.')

  const clone = newClone('clone')
  const installed = { tarball: installTarball(clone), git: installFromGit(clone) }
  // Whatever still leans on the checkout now fails.
  rmSync(clone, { recursive: true })
  for (const [source, hoardbook] of Object.entries(installed)) {
    const desk = newFolder(`desk-${source}`)
    await play(hoardbook, desk)
    assert.deepEqual(await visit(desk, [hoardbook, 'serve']), [0, null])
    console.log(`From ${source}: played a game night, printed its summary and served the app.`)
  }
} finally {
  rmSync(scratch, { recursive: true })
}
