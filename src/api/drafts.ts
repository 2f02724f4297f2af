import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import type { App } from './app.ts'
import { keyOfPath } from './recent.ts'

export const typedFields = z.record(z.string(), z.json())

/** A form as far as it has been filled in. Nothing in it need be legal yet. */
const draft = z.object({
  /** The fields that the GM changed. */
  typed: typedFields,
  /** What they held before, if they began as a copy of something that may since have changed. */
  over: typedFields.optional(),
})
export interface Draft {
  typed: Record<string, unknown>
  over?: Record<string, unknown>
}

/** By the window's own name for each form. Null discards one. */
export const draftChanges = z.object({ drafts: z.record(z.string(), draft.nullable()) })

/** It is no fact of the campaign yet, so it stays on this computer, out of the file and its undo. */
function fileFor({ shell, monitor }: App, kind: string): string {
  const name = `${keyOfPath(monitor.openFile.path)}-${kind}.json`
  return join(shell.settingsFolder, 'unfinished', name)
}

function read<Kept>(file: string, shape: z.ZodType<Kept>): Kept | undefined {
  try {
    return shape.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return undefined
  }
}

/** The first release kept lines, and the new character, in a file each. */
function earlierDrafts(app: App): Record<string, Draft> {
  const lines = read(fileFor(app, 'lines'), z.record(z.string(), typedFields))
  const character = read(fileFor(app, 'character'), typedFields)
  const forms = Object.entries({ ...lines, ...(character && { character }) })
  return Object.fromEntries(forms.map(([name, typed]) => [name, { typed }]))
}

export function keptDrafts(app: App): Record<string, Draft> {
  return read(fileFor(app, 'drafts'), z.record(z.string(), draft)) ?? earlierDrafts(app)
}

export function keepDrafts(app: App, { drafts }: z.output<typeof draftChanges>): void {
  const all = Object.entries({ ...keptDrafts(app), ...drafts }).filter(([, kept]) => kept)
  const file = fileFor(app, 'drafts')
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(Object.fromEntries(all)))
  for (const kind of ['lines', 'character']) rmSync(fileFor(app, kind), { force: true })
}
