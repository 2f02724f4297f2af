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

/** It is no fact of the campaign yet, so it stays on this computer, out of the file and its undo. */
function fileFor({ shell, keeper }: App): string {
  return join(shell.settingsFolder, 'unfinished', `${keyOfPath(keeper.openFile.path)}.json`)
}

export function keptApplication(app: App): KeptApplication | null {
  const file = fileFor(app)
  try {
    return application.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return null
  }
}

export function keepApplication(app: App, typed: KeptApplication | null): void {
  const file = fileFor(app)
  if (!typed) return rmSync(file, { force: true })
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(typed))
}
