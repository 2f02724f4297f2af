import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/built.ts'

function lint(...files) {
  const cwd = scratchFolder()
  for (const file of files) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), '')
  }
  const script = resolve('scripts/lint-file-names.js')
  return spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' })
}

test('a component collides with a module that is imported by the same name', () => {
  expect(lint('ui/Form.svelte', 'ui/form.svelte.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^ui.Form.svelte and ui.form.svelte.ts collide.*\n$/),
  })
})

// Elsewhere the file system cannot hold both.
test.runIf(process.platform === 'linux')('files collide by case, and so do folders', () => {
  expect(lint('a.md', 'A.md').stderr).toContain('A.md and a.md')
  expect(lint('ui/a.ts', 'UI/b.ts').stderr).toContain('UI and ui')
})

test('names that differ by more than case pass, and packages are not ours to rename', () => {
  const ours = ['Form.svelte', 'form.ts', 'form/a.ts', 'ui/form.svelte.ts']
  expect(lint(...ours, 'node_modules/A.css', 'node_modules/a.css.ts').status).toBe(0)
})
