import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import type { Arguments, Name, Output } from '../../../src/api/table.ts'

export const BIN = fileURLToPath(new URL('../../../bin/hoardbook.js', import.meta.url))

const COMPILED = fileURLToPath(new URL('../../../node_modules/.cache/compiled', import.meta.url))

/** Every home is new, so each command would otherwise compile the app again, and save that. */
export function environmentAt(home: string) {
  return { ...process.env, HOARDBOOK_HOME: home, NODE_COMPILE_CACHE: COMPILED }
}

/** Calls the API as the window would. It throws what the API refuses. */
export type Run = <N extends Name>(name: N, ...input: Arguments<N>) => Promise<Output<N>>

export function valueOf(name, reply) {
  if (reply.ok) return reply.value
  throw new Error(`${name} was refused: ${JSON.stringify(reply.error)}`)
}

/** Starts the built command with a home of its own, and waits for the address that it prints. */
export async function startServer(home: string, args = ['serve'], env = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd: home,
    env: { ...environmentAt(home), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))
  const ended = once(child, 'close')
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), ended])
  if (typeof address !== 'string') throw new Error(`The server did not start: ${stderr}`)
  const { origin, searchParams } = new URL(address)
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` }

  const run: Run = async (name, ...[input]) => {
    const body = JSON.stringify(input)
    const response = await fetch(`${origin}/api/${name}`, { method: 'POST', headers, body })
    return valueOf(name, await response.json())
  }
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal)
    const [status] = await ended
    return { status, stderr }
  }
  return { address, origin, headers, run, stop, pid: child.pid }
}
