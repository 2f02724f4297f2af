import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { saveFolder } from '../../../src/api/hosting/save-folder.ts'
import { scratchFolder } from '../../support/built.ts'

const files = (...paths) => paths.map((path) => ({ path, bytes: Buffer.from(path) }))

test('an export makes its folder, or joins what is in one', async () => {
  const folder = join(scratchFolder(), 'vault')
  await saveFolder(folder, files('a/b.md'))
  await saveFolder(folder, files('c.md', 'd/e.md'))
  expect(readdirSync(folder).sort()).toEqual(['a', 'c.md', 'd'])
  expect(readFileSync(join(folder, 'd/e.md'), 'utf8')).toBe('d/e.md')
})

test('nothing is written if a name is taken, in any case or composition', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'E\u0301.md'), 'Mine')
  await expect(saveFolder(folder, files('a.md', 'é.md'))).rejects.toThrow('writes over nothing')
  await expect(saveFolder(join(folder, 'E\u0301.md'), files('a.md'))).rejects.toThrow('is a file')
  expect(readdirSync(folder)).toHaveLength(1)
})

test('a failure part of the way leaves nothing behind', async () => {
  const folder = scratchFolder()
  for (const out of [folder, join(folder, 'new'), join(folder, 'no/such')]) {
    await expect(saveFolder(out, files('a.md', `b/${'c'.repeat(300)}.md`))).rejects.toThrow(out)
  }
  expect(readdirSync(folder)).toEqual([])
})

test('the draft of a killed export is deleted by the next, and that of a running one is not', async () => {
  const folder = scratchFolder()
  const ended = spawnSync(process.execPath, ['--version']).pid
  const drafts = [ended, process.pid].map((pid) => `.hoardbook-${pid}.${randomUUID()}`)
  for (const draft of drafts) mkdirSync(join(folder, draft))
  await saveFolder(folder, files('a.md'))
  expect(readdirSync(folder).sort()).toEqual([drafts[1], 'a.md'])
})
