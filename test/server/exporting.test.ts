import { unzipSync } from 'fflate'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, terminal } from '../support/built.ts'

async function served() {
  const { home, json, serve } = terminal()
  const temp = scratchFolder()
  json('new', 'abbey.hoard', '--sample')
  const { run } = await serve(['serve', 'abbey.hoard'], { TMPDIR: temp, TEMP: temp })
  async function underWay() {
    while (!(await run('exports.progress')));
  }
  return { home, json, run, underWay, leftBehind: () => readdirSync(temp) }
}

test("the window's export is the command line's, and its copy of the campaign is cleared away", async () => {
  const { home, json, run, leftBehind } = await served()
  const { delivery, files } = await run('exports.save', { format: 'csv' })
  json('export', 'abbey.hoard', '--format', 'csv', '--out', 'sheets')
  const unzipped = unzipSync(Buffer.from(delivery.base64, 'base64'))
  for (const name of ['roster.csv', 'ledger.csv']) {
    expect(Buffer.from(unzipped[name])).toEqual(readFileSync(join(home, 'sheets', name)))
  }
  expect([files, leftBehind(), await run('exports.progress')]).toEqual([2, [], null])
})

test('an export can be followed and cancelled, and the next one is whole', async () => {
  const { run, underWay, leftBehind } = await served()
  const saving = run('exports.save', { format: 'markdown' }).catch(({ message }) => message)
  await underWay()
  await run('exports.cancel')
  expect([await saving, leftBehind()]).toEqual([expect.stringContaining('"cancelled"'), []])
  const { delivery } = await run('exports.save', { format: 'json', edition: 'gm' })
  expect(JSON.parse(Buffer.from(delivery.base64, 'base64')).format).toBe('hoardbook-archive')
})
