import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { WINDOW_SHOWN } from '../api/hosting/channels.ts'

const PACKAGE = resolve(import.meta.dirname, '../..')
const REINSTALL = 'If it happens again, delete node_modules/electron/dist and start again'

function cannotStart(cause: string, remedy: string): Error {
  return new Error(`The desktop window cannot start (${cause}). ${remedy}.`)
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

async function electronBinary(): Promise<string> {
  let locator: string
  try {
    locator = createRequire(import.meta.url).resolve('electron')
  } catch {
    throw cannotStart('Electron is not installed', 'To get it, run `npm start` in a checkout')
  }
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(dirname(locator), 'dist'))) {
    console.error('Fetching Electron. This happens once.')
  }
  // Loading the package fetches the binary, and prints a stack if it cannot, so a child loads it.
  const locating = promisify(execFile)(process.execPath, [
    '-p',
    'require(process.argv[1])',
    locator,
  ])
  const { stdout } = await locating.catch(() => {
    throw cannotStart('Electron could not be downloaded', 'Check the connection, and start again')
  })
  return stdout.trim().replace(/^.*\n/s, '')
}

/** Reads the cause of a failed start from what Electron printed, or else from how it ended. */
function diagnose(binary: string, output: string, ending: string): Error {
  if (/SUID sandbox helper|No usable sandbox/.test(output)) {
    const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
    return cannotStart(
      "the system blocks Electron's sandbox, as AppArmor does on Ubuntu 24.04 and later",
      `To allow it, run \`sudo chown root ${helper} && sudo chmod 4755 ${helper}\``,
    )
  }
  if (output.includes('Running as root')) {
    return cannotStart('Electron has no sandbox as root', 'Start Hoardbook as an ordinary user')
  }
  const library = /error while loading shared libraries: ([^:]+)/.exec(output)?.[1]
  if (library) return cannotStart(`${library} is missing`, 'Install the package that provides it')
  const lines = output.trim().split(/\r?\n/)
  // Chromium starts each line with its process, time, severity and source file, in brackets.
  const cause = (lines.find((line) => line.includes(':FATAL:')) ?? lines[0])?.replace(
    /^\[.*?\] */,
    '',
  )
  return cannotStart(cause || `Electron ended with ${ending}`, REINSTALL)
}

/** Runs the desktop app until it quits. If no window shows, it throws one line: why, and what to do. */
export async function runDesktop(file: string | undefined): Promise<void> {
  if (!hasDisplay())
    throw cannotStart('there is no display', 'To get it, start Hoardbook on a desktop')
  const binary = await electronBinary()
  const child = spawn(binary, [PACKAGE, ...(file ? [resolve(file)] : [])], {
    // Editors built on Electron set this in their terminals, and it would start a bare Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const stop = (): boolean => child.kill()
  process.once('SIGINT', stop).once('SIGTERM', stop)
  const [status, signal] = await once(child, 'close')
    .catch(({ message }: Error) => Promise.reject(cannotStart(message, REINSTALL)))
    .finally(() => process.off('SIGINT', stop).off('SIGTERM', stop))
  if (status === 0 || child.killed) return
  if (output.includes(WINDOW_SHOWN)) {
    process.exitCode = status ?? 1
    return
  }
  throw diagnose(binary, output, signal ?? `status ${status}`)
}
