import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '../../support/built.ts'

test('a rename that a virus scanner holds up is tried again', async () => {
  const { renameSync } = fs
  let tries = 0
  // Before the library loads, since it keeps the function that it finds.
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (++tries % 2 === 0) return renameSync(from, to)
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
  })
  const { saveOutput } = await import('../../../src/api/hosting/save-output.ts')
  const { saveFolder } = await import('../../../src/api/hosting/save-folder.ts')
  const { writeWhole } = await import('../../../src/campaign/file/copies.ts')
  const folder = scratchFolder()
  const bytes = Buffer.from('new')
  saveOutput(join(folder, 'a.pdf'), bytes)
  await saveFolder(join(folder, 'vault'), [{ path: 'note.md', bytes }])
  writeWhole(join(folder, 'copy.hoard'), (draft) => fs.writeFileSync(draft, bytes))
  expect([fs.readdirSync(folder).sort(), tries]).toEqual([['a.pdf', 'copy.hoard', 'vault'], 6])
})
