import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { terminal } from '../support/built.ts'

test('only a change is backed up first, and a damaged file names a backup with every change', () => {
  const { home, hoardbook, json } = terminal()
  json('new', 'Abbey.hoard', '--rules', 'oswr')
  json('party', 'Abbey.hoard')
  expect(existsSync(join(home, 'settings/backups'))).toBe(false)

  json('call', 'Abbey.hoard', 'sessions.begin')
  json('call', 'Abbey.hoard', 'sessions.begin')
  const { backups } = json('call', 'Abbey.hoard', 'backups.list')
  expect(backups).toMatchObject([{ reason: 'daily', sessions: 0 }])

  truncateSync(join(home, 'Abbey.hoard'), 20_000)
  const { status, stderr } = hoardbook('check', 'Abbey.hoard')
  expect(status).toBe(1)
  expect(stderr).toContain('Abbey.hoard is damaged')
  const [, offered] = /copy (.*)/.exec(stderr)
  expect(json('call', offered, 'sessions.list').sessions).toHaveLength(2)
})

test('a file that lacks what the terminal wrote is warned of, until the GM chooses', () => {
  const { home, hoardbook, json } = terminal()
  json('new', 'Abbey.hoard', '--rules', 'oswr')
  const earlier = readFileSync(join(home, 'Abbey.hoard'))
  json('call', 'Abbey.hoard', 'campaign.rename', '{"name": "Priory"}')
  writeFileSync(join(home, 'Abbey.hoard'), earlier)
  for (const command of ['party', 'treasury']) {
    const { status, stderr } = hoardbook(command, 'Abbey.hoard')
    expect([status, stderr]).toEqual([0, expect.stringMatching(/Only on this computer:\n.*Priory/)])
  }
  json('call', 'Abbey.hoard', 'app.keepOurs')
  const { stdout, stderr } = hoardbook('call', 'Abbey.hoard', 'campaign.get')
  expect([JSON.parse(stdout).name, stderr]).toEqual(['Priory', ''])
})
