import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/built.ts'

/** Runs bin/ around a stand-in for the built command, on a Node that claims to be version 20. */
function onOldNode(cli, { withNodePackage = true, platform = process.platform } = {}) {
  const root = scratchFolder()
  cpSync('bin', join(root, 'bin'), { recursive: true })
  mkdirSync(join(root, 'out/main'), { recursive: true })
  writeFileSync(join(root, 'package.json'), '{"type": "module"}')
  writeFileSync(join(root, 'out/main/cli.js'), cli)
  if (withNodePackage) {
    mkdirSync(join(root, 'node_modules/node/bin'), { recursive: true })
    writeFileSync(join(root, 'node_modules/node/package.json'), '{}')
    symlinkSync(process.execPath, join(root, 'node_modules/node/bin/node'))
  }
  const old =
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.0.0"});' +
    `Object.defineProperty(process,"platform",{value:"${platform}"})`
  const child = spawn(process.execPath, ['--import', old, join(root, 'bin/hoardbook.js'), 'a b'], {
    env: {},
  })
  return { child, ended: once(child, 'exit') }
}

describe.skipIf(process.platform === 'win32')('on an old Node', () => {
  test('the packaged Node gets the arguments, and its exit status is passed back', async () => {
    const { child, ended } = onOldNode(
      'console.log(process.versions.node, process.argv[2]); process.exitCode = 3',
    )
    expect(await text(child.stdout)).toBe(`${process.versions.node} a b\n`)
    expect(await ended).toEqual([3, null])
  })

  test.each([
    ['process.on("SIGTERM", () => process.exit(9))', [9, null]],
    ['', [null, 'SIGTERM']],
  ])('a signal is passed on, and ends both alike: %j', async (handler, ending) => {
    const { child, ended } = onOldNode(`${handler}; console.log(); setTimeout(() => {}, 60000)`)
    await once(child.stdout, 'data')
    child.kill()
    expect(await ended).toEqual(ending)
  })

  test('on Windows, Ctrl+C leaves the command to end by itself', async () => {
    const cli =
      'console.log(); process.stdin.resume().on("end", () => setTimeout(process.exit, 200, 4))'
    const { child, ended } = onOldNode(cli, { platform: 'win32' })
    await once(child.stdout, 'data')
    child.kill('SIGINT')
    child.stdin.end()
    expect(await ended).toEqual([4, null])
  })

  test('with no packaged Node, the command is not loaded and the remedy is given', async () => {
    const { child, ended } = onOldNode('process.exit(99)', { withNodePackage: false })
    expect(await text(child.stderr)).toMatch(/needs Node 24 or later.*Update Node/)
    expect(await ended).toEqual([1, null])
  })
})
