import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { post } from '../campaign/party/standing.ts'
import { decisions } from '../rules/advancement/questions.ts'
import type { App } from './app.ts'
import { keyOfPath } from './recent.ts'

const typedNumber = z.number().nullable()

/** The form for a new character, as far as it has been filled in. Nothing in it need be legal yet. */
export const application = z.object({
  name: z.string(),
  player: z.string(),
  post,
  classes: z.array(z.object({ id: z.string(), levels: typedNumber })),
  abilities: z.record(z.string(), typedNumber),
  hp: typedNumber,
  xp: typedNumber,
  coins: z.string(),
  asTyped: z.boolean().optional(),
  decisions,
})
export type KeptApplication = z.output<typeof application>

const heldLine = z.object({
  line: z.string(),
  question: z.string(),
  readings: z.array(z.string()),
  /** With the GM's changes. Nothing in it need be legal yet. */
  proposal: z
    .object({
      rows: z.array(z.record(z.string(), z.union([z.string(), z.boolean()]))),
      doubtful: z.array(z.object({ row: z.int(), field: z.string() })),
    })
    .optional(),
  /** Of a sure line, which waits only to keep its place in a pasted list. */
  meaning: z.string().optional(),
})
export type HeldLine = z.output<typeof heldLine>

/** Lines that are not yet in a log or a plan: the one being typed, and those that wait. */
const typedLines = z.object({ text: z.string(), held: z.array(heldLine) })
/** `field` is the window's own name for where they were typed. */
export const linesToKeep = typedLines.extend({ field: z.string().max(100) })
const linesByField = z.record(z.string(), typedLines)
export type KeptLines = z.output<typeof linesByField>

type Kind = 'character' | 'lines'

/** It is no fact of the campaign yet, so it stays on this computer, out of the file and its undo. */
function fileFor({ shell, monitor }: App, kind: Kind): string {
  return join(
    shell.settingsFolder,
    'unfinished',
    `${keyOfPath(monitor.openFile.path)}-${kind}.json`,
  )
}

function kept<Typed>(app: App, kind: Kind, shape: z.ZodType<Typed>): Typed | null {
  const file = fileFor(app, kind)
  try {
    return shape.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return null
  }
}

function keep(app: App, kind: Kind, typed: object | null): void {
  const file = fileFor(app, kind)
  if (!typed) return rmSync(file, { force: true })
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(typed))
}

export function keptApplication(app: App): KeptApplication | null {
  return kept(app, 'character', application)
}

export function keepApplication(app: App, typed: KeptApplication | null): void {
  keep(app, 'character', typed)
}

export function keptLines(app: App): KeptLines {
  return kept(app, 'lines', linesByField) ?? {}
}

export function keepLines(app: App, { field, ...lines }: z.output<typeof linesToKeep>): void {
  const all = Object.entries({ ...keptLines(app), [field]: lines }).filter(
    ([, { text, held }]) => text.trim() !== '' || held.length > 0,
  )
  keep(app, 'lines', all.length > 0 ? Object.fromEntries(all) : null)
}
