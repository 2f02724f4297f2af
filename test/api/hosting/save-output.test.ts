import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { saveOutput } from '../../../src/api/hosting/save-output.ts'
import { saveAs } from '../../../src/campaign/file/file.ts'
import { writeArchive } from '../../../src/exchange/archive/write.ts'
import { scratchFolder } from '../../support/built.ts'
import { newTable } from '../../support/table.ts'

const bytes = Buffer.from('new')

test('an output replaces an earlier one, and leaves no draft behind', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'a.pdf'), 'old')
  saveOutput(join(folder, 'a.pdf'), bytes)
  expect(readFileSync(join(folder, 'a.pdf'), 'utf8')).toBe('new')
  expect(readdirSync(folder)).toEqual(['a.pdf'])
})

test('an output never replaces a campaign, under any of its names', () => {
  const folder = scratchFolder()
  const [kept, hard, soft, ruined] = ['s.hoard.bak', 'a.pdf', 'b.pdf', 'other.HOARD'].map((name) =>
    join(folder, name),
  )
  saveAs(newTable().campaign, kept)
  linkSync(kept, hard)
  symlinkSync(kept, soft)
  writeFileSync(ruined, 'years of play')
  for (const path of [kept, hard, soft, ruined]) {
    const before = readFileSync(path)
    expect(() => saveOutput(path, bytes)).toThrow('never writes over one')
    expect(readFileSync(path).equals(before)).toBe(true)
  }
})

function archiveOf(name, goals = '') {
  const { run, campaign } = newTable()
  run('campaign.rename', { name })
  run('goals.write', { goals })
  return Buffer.from(writeArchive(campaign))
}

test.each([
  ['as exported', (text) => text],
  ['with a byte order mark', (text) => `\ufeff${text}`],
  ['cut short', (text) => text.slice(0, 900)],
  ['with its format last', (text) => JSON.stringify({ tables: 0, ...JSON.parse(text) })],
])('an archive %s is replaced by no PDF, and by no other campaign’s', (_how, saved) => {
  const path = join(scratchFolder(), 'summary.pdf')
  const archive = saved(archiveOf('Abbey').toString())
  writeFileSync(path, archive)
  for (const output of [bytes, archiveOf('Barrow')]) {
    expect(() => saveOutput(path, output)).toThrow('is an archive of a whole campaign')
  }
  expect(readFileSync(path, 'utf8')).toBe(archive)
})

test('an archive is brought up to date by a later one of its campaign', () => {
  const path = join(scratchFolder(), 'abbey.json')
  saveOutput(path, archiveOf('Abbey'))
  saveOutput(path, archiveOf('Abbey', 'Ring the bell.'))
  expect(readFileSync(path, 'utf8')).toContain('Ring the bell.')
})

test('an archive is not replaced by one from before some of its sessions', () => {
  const path = join(scratchFolder(), 'abbey.json')
  const { run, campaign } = newTable()
  const earlier = writeArchive(campaign)
  run('sessions.begin')
  saveOutput(path, writeArchive(campaign))
  expect(() => saveOutput(path, earlier)).toThrow('only a later archive')
})

test('a folder, or a path in no folder, is named as such', () => {
  const folder = scratchFolder()
  expect(() => saveOutput(folder, bytes)).toThrow('is not a file')
  expect(() => saveOutput(join(folder, 'no/a.pdf'), bytes)).toThrow('folder that does not exist')
})
