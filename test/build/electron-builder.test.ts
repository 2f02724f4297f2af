import { extractAll } from '@electron/asar'
import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readPdf } from '../support/pdf.ts'

/** Electron marks its fuses with this, then the format and their number. These are its defaults. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09'
const DEFAULT_FUSES = '101100011'

const scratch = mkdtempSync(join(tmpdir(), 'hoardbook-'))
const app = join(scratch, 'app')
let packed

const read = (...path) => readFileSync(join(...path), 'utf8')
const filesIn = (cwd, pattern) => globSync(pattern, { cwd }).toSorted()
const node = (args, options) => execFileSync(process.execPath, args, { stdio: 'pipe', ...options })

beforeAll(() => {
  const placeholder = join(scratch, 'electron')
  mkdirSync(join(placeholder, 'resources'), { recursive: true })
  writeFileSync(join(placeholder, 'electron'), FUSE_MARK + DEFAULT_FUSES)
  const where = [`-c.electronDist=${placeholder}`, `-c.directories.output=${scratch}`]
  node(['scripts/dist.js', '--linux', 'dir', ...where])
  packed = join(scratch, filesIn(scratch, 'linux*-unpacked')[0])
  extractAll(join(packed, 'resources/app.asar'), app)
}, 180_000)
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 5 }))

test('the archive holds the entry, the preload and the page, and no source', () => {
  expect(filesIn(app, '*')).toEqual(['node_modules', 'out', 'package.json', 'resources'])
  const { main } = JSON.parse(read(app, 'package.json'))
  for (const file of [main, 'out/preload/preload.cjs', 'out/renderer/index.html']) {
    expect(read(app, file), file).toBe(read(file))
  }
})

test('the only packages are SQLite, Typst and the canvas: the npm `node` package stays out', () => {
  const packages = filesIn(app, '**/node_modules/{*,@*/*}/package.json').map(dirname)
  const others = packages.filter(
    (folder) => !/^(typst-ts-node-compiler|canvas)/.test(basename(folder)),
  )
  expect(others).toEqual([join('node_modules', 'better-sqlite3')])
})

test("this machine's native modules lie outside the archive, where they can be loaded", () => {
  const unpacked = filesIn(join(packed, 'resources/app.asar.unpacked'), '**/*.node')
  expect(unpacked).toEqual(filesIn(app, '**/*.node'))
  for (const module of ['typst', 'better-sqlite3', 'canvas'])
    expect(unpacked.join()).toContain(module)
  for (const file of unpacked) expect(file).toContain(`${process.platform}-${process.arch}`)
})

test('what is packed finds every ruleset, the templates and the fonts, far from the checkout', async () => {
  const options = { cwd: scratch, env: { ...process.env, HOARDBOOK_HOME: scratch } }
  const hoardbook = (...args) => node([join(app, 'out/main/cli.js'), ...args], options)
  for (const ruleset of filesIn('resources/rulesets', '*.yaml')) {
    const id = basename(ruleset, '.yaml')
    hoardbook('new', `${id}.hoard`, '--rules', id)
  }
  hoardbook('call', 'oswr.hoard', 'sessions.begin', '{"title": "The Sunken Barrow"}')
  hoardbook('pdf', 'oswr.hoard', '--session', '1', '--out', 'summary.pdf')
  const pdf = readFileSync(join(scratch, 'summary.pdf'))
  expect((await readPdf(pdf)).text).toContain('The Sunken Barrow')
  for (const font of ['Alegreya', 'Inter']) expect(pdf.includes(`+${font}`), font).toBe(true)
})

test("the games' libraries are packed, and their notices lie beside the app", () => {
  const data = filesIn('resources/library', '*/*.json')
  expect(filesIn(join(app, 'resources/library'), '*/*.json')).toEqual(data)
  const notices = (file) => read(packed, 'resources/licences/games', file)
  expect(notices('bx/LICENSE.txt')).toContain('OPEN GAME LICENSE Version 1.0a')
  for (const game of ['bx', 'oswr', 'srd5e'])
    for (const file of [`${game}/NOTICE.md`, `${game}/changes.yaml`])
      expect(notices(file)).toBe(read('resources/library', file))
})

test('the fuses let no other code run as Hoardbook', () => {
  const fuses = [...read(packed, 'hoardbook').slice(FUSE_MARK.length)].map((fuse) => fuse === '1')
  const [runAsNode, , nodeOptions, inspect, checksArchive, onlyArchive, , trustsFiles] = fuses
  expect([runAsNode, nodeOptions, inspect, trustsFiles]).toEqual([false, false, false, false])
  expect([checksArchive, onlyArchive]).toEqual([true, true])
})

test('the notices of the bundled libraries and fonts lie beside the app', () => {
  const notices = (file) => read(packed, 'resources/licences', file)
  expect(notices('core-libraries.md')).toMatch(/## zod .*\s+MIT License/)
  expect(notices('window-libraries.md')).toMatch(/## pdfjs-dist .*\s+Apache License/)
  for (const font of ['alegreya.txt', 'inter.txt']) {
    expect(notices(font)).toContain('SIL OPEN FONT LICENSE')
  }
})
