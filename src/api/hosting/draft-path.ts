import { randomUUID } from 'node:crypto'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const DRAFT = /^\.hoardbook-(?:(?<pid>\d+)\.)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/**
 * A hidden path in a folder, at which to write until the output is whole. Drafts that a killed
 * process left there are deleted first, since they may hold the GM's secrets.
 */
export function draftIn(folder: string): string {
  try {
    for (const name of readdirSync(folder)) {
      const draft = DRAFT.exec(name)?.groups
      if (draft && !(draft.pid && isRunning(Number(draft.pid))))
        rmSync(join(folder, name), { recursive: true, force: true })
    }
  } catch {
    // A folder may be writable though it cannot be listed, or hold another user's draft.
  }
  return join(folder, `.hoardbook-${process.pid}.${randomUUID()}`)
}
