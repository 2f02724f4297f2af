import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import config from '../../build/electron-builder.js'
import { scratchFolder } from '../support/built.ts'

function packedForWindows() {
  const [appOutDir, windows] = [scratchFolder(), scratchFolder()]
  const typst = join(
    appOutDir,
    'resources/app.asar.unpacked/node_modules/@myriaddreamin/typst-ts-node-compiler-win32-x64-msvc',
  )
  const system = join(windows, 'System32')
  for (const folder of [typst, system]) mkdirSync(folder, { recursive: true })
  writeFileSync(join(typst, 'typst-ts-node-compiler.win32-x64-msvc.node'), '')
  vi.stubEnv('SystemRoot', windows)
  const afterPack = config.afterPack as (context: object) => void
  return { typst, system, finish: () => afterPack({ electronPlatformName: 'win32', appOutDir }) }
}

test("the Visual C++ runtime is packed beside Typst's module", () => {
  const { typst, system, finish } = packedForWindows()
  writeFileSync(join(system, 'vcruntime140.dll'), 'runtime')
  finish()
  expect(readFileSync(join(typst, 'vcruntime140.dll'), 'utf8')).toBe('runtime')
})

test('no installer is made without the runtime', () => {
  expect(packedForWindows().finish).toThrow('Visual C++ Redistributable')
})
