import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** On an older Node, SQLite's native module crashes the process instead of throwing. */
const LEAST_NODE = 24
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

export const nodeIsRecent = parseInt(process.versions.node) >= LEAST_NODE

/** The binary of the npm `node` package, if it is installed. */
function packagedNode() {
  try {
    const require = createRequire(import.meta.url)
    const folder = dirname(require.resolve('node/package.json'))
    return ['node.exe', 'node'].map((name) => join(folder, 'bin', name)).find(existsSync)
  } catch {
    return undefined
  }
}

/** A Node that can run Hoardbook: this one, else the one that was installed with it. */
export function findRecentNode() {
  // This Node may be the packaged one, which an install can remove while it runs.
  if (nodeIsRecent && existsSync(process.execPath)) return process.execPath
  const node = packagedNode()
  return node === process.execPath ? undefined : node
}

/** As `findRecentNode`, but with none it says what to do and ends this process. */
export function recentNode() {
  const node = findRecentNode()
  if (node) return node
  console.error(
    `error: Hoardbook needs Node ${LEAST_NODE} or later. This is ${process.version}, and npm ` +
      `installed no newer one for ${process.platform}-${process.arch}. Update Node, and try again.`,
  )
  process.exit(1)
}

/** Runs a script on a recent Node as if it were this process: same signals, same exit status. */
export function handOver(script, args) {
  const child = spawn(recentNode(), [script, ...args], { stdio: 'inherit' })
  for (const signal of SIGNALS) {
    // Windows tells the child itself, and `kill` there would end it before it closed the campaign.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal))
  }
  child.on('error', (error) => {
    console.error(`error: Node ${LEAST_NODE} could not be started (${error.message}).`)
    process.exit(1)
  })
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}
