import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { terminal } from '../support/built.ts'

// A shell script stands in for Electron's binary, under the name that it has on Linux.
describe.runIf(process.platform === 'linux')('opening the app', () => {
  function withElectron(script) {
    const shell = terminal()
    writeFileSync(join(shell.home, 'electron'), `#!/bin/sh\n${script}`, { mode: 0o755 })
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', shell.home)
    vi.stubEnv('DISPLAY', ':stand-in')
    vi.stubEnv('BROWSER', 'none')
    shell.json('new', 'a.hoard', '--rules', 'oswr')
    return shell
  }

  test('Electron is given the app and the campaign', () => {
    const { home, hoardbook } = withElectron('echo "$@" > told')
    expect(hoardbook('a.hoard')).toMatchObject({ status: 0, stderr: '' })
    expect(readFileSync(join(home, 'told'), 'utf8')).toBe(`${resolve('.')} ${home}/a.hoard\n`)
  })

  test('where Electron cannot start, one line says why and a browser is served', async () => {
    const { serve } = withElectron('printf "[1:FATAL:main.cc] No sandbox\\nstack\\n" >&2; exit 5')
    const { run, stop } = await serve(['a.hoard'])
    expect(await run('campaign.get')).toMatchObject({ name: 'a' })
    expect((await stop()).stderr).toMatch(/^The desktop window cannot start \(No sandbox\).*\n$/)
  })

  test.each([
    [
      '[1:ERROR:bus.cc] No bus\n[1:FATAL:host.cc] The SUID sandbox helper binary was found, but',
      /AppArmor.*`sudo chown root '(.+\/chrome-sandbox)' && sudo chmod 4755 '\1'`/,
    ],
    ['[1:FATAL:zygote.cc] No usable sandbox! Try --no-sandbox.', /AppArmor.*sudo chmod 4755/],
    ['[1:FATAL:main.cc] Running as root without --no-sandbox is not supported.', /ordinary user/],
    [
      'electron: error while loading shared libraries: libnss3.so: cannot open',
      /\(libnss3.so is missing\)\. Install/,
    ],
    ['[1:ERROR:bus.cc] No bus\n[1:FATAL:gpu.cc] No GPU', /\(No GPU\)\. If it happens again/],
    ['', /ended with status 5\)\. If it happens again/],
  ])('the line gives a remedy, which keeps the sandbox: %j', async (complaint, line) => {
    const { stop } = await withElectron(`echo '${complaint}' >&2; exit 5`).serve([])
    const { stderr } = await stop()
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)])
    expect(stderr).not.toContain('--no-sandbox')
  })

  test('with no display, Electron is not tried', async () => {
    const { stop } = await withElectron('exit 0').serve([], { DISPLAY: '', WAYLAND_DISPLAY: '' })
    expect((await stop()).stderr).toContain('there is no display')
  })

  test('a crash after the window showed starts no server', () => {
    expect(withElectron('echo Hoardbook is open.; exit 7').hoardbook().status).toBe(7)
  })
})
