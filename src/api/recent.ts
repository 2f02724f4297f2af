import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, extname, join, resolve } from 'node:path'
import { z } from 'zod'
import type { OpenOptions } from '../campaign/backups/open-file.ts'
import type { App } from './app.ts'
import type { Shell } from './shell.ts'

const MOST_REMEMBERED = 12

const remembered = z.array(
  z.object({
    path: z.string(),
    name: z.string(),
    game: z.string(),
    openedAt: z.number().nullable(),
  }),
)
type Remembered = z.output<typeof remembered>[number]

/** `key` is how the renderer asks for it, since the renderer never names a path. */
export type RecentCampaign = Remembered & { key: string; missing: boolean }

export function keyOfPath(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 16)
}

function listFile(shell: Shell): string {
  return join(shell.settingsFolder, 'recent.json')
}

function load(shell: Shell): Remembered[] {
  try {
    return remembered.parse(JSON.parse(readFileSync(listFile(shell), 'utf8')))
  } catch {
    return []
  }
}

/** The list is a convenience, so failing to keep it must not keep a campaign shut. */
function save(shell: Shell, list: Remembered[]): void {
  try {
    mkdirSync(shell.settingsFolder, { recursive: true })
    writeFileSync(listFile(shell), JSON.stringify(list.slice(0, MOST_REMEMBERED)))
  } catch (error) {
    shell.logFault(error)
  }
}

export function recentCampaigns(shell: Shell): RecentCampaign[] {
  const recent = load(shell)
  const nearby = (shell.nearbyCampaigns?.() ?? [])
    .filter((path) => !recent.some((known) => known.path === path))
    .map((path) => ({ path, name: basename(path, extname(path)), game: '', openedAt: null }))
  return [...recent, ...nearby].map((campaign) => ({
    ...campaign,
    key: keyOfPath(campaign.path),
    missing: !existsSync(campaign.path),
  }))
}

export function forgetCampaign(shell: Shell, path: string): void {
  save(
    shell,
    load(shell).filter((known) => known.path !== path),
  )
}

/** Opens a campaign for the GM, and puts it at the head of the recent ones. */
export function openAndRemember(app: App, file: string, options?: OpenOptions): void {
  const path = resolve(file)
  app.open(path, options)
  const { name, rules } = app.campaign
  const opened = { path, name, game: rules.shortName, openedAt: app.environment.now().getTime() }
  save(app.shell, [opened, ...load(app.shell).filter((known) => known.path !== path)])
}
