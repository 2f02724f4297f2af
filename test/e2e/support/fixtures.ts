import { test as base, expect, type Page } from '@playwright/test'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startServer, type Run } from './server.ts'

interface Fixtures {
  /** This test's HOARDBOOK_HOME. Its campaigns are in `campaigns/`. */
  home: string
  server: { current: Awaited<ReturnType<typeof startServer>> }
  /** Calls the API, for setting up. The page hears of the change as it would from another tab. */
  run: Run
  /** Stops the server, starts another on the same campaign, and opens the page on that. */
  restart: () => Promise<void>
  /** What went wrong in the page. The test fails unless it ends empty. */
  faults: string[]
}

async function open(page: Page, address: string) {
  // Until the page listens, it would miss what `run` changes.
  await Promise.all([page.waitForResponse('**/notices'), page.goto(address)])
  await page.locator('main').waitFor()
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<Fixtures>({
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'hoardbook-'))
    await use(home)
    const log = join(home, 'settings/hoardbook.log')
    const logged = existsSync(log) ? readFileSync(log, 'utf8') : ''
    rmSync(home, { recursive: true, maxRetries: 5 })
    expect(logged, 'faults in the host').toBe('')
  },
  server: async ({ home }, use) => {
    const server = { current: await startServer(home) }
    await use(server)
    await server.current.stop()
  },
  run: ({ server }, use) => use((name, ...input) => server.current.run(name, ...input)),
  faults: ({}, use) => use([]),
  page: async ({ page, server, faults }, use) => {
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    page.context().on('request', (request) => {
      const { protocol, hostname } = new URL(request.url())
      if (!protocol.startsWith('http') || hostname === '127.0.0.1') return
      faults.push(`A request was meant to leave loopback: ${request.url()}`)
    })
    await open(page, server.current.address)
    await use(page)
    expect(faults, 'faults in the page').toEqual([])
  },
  restart: ({ page, server, home }, use) =>
    use(async () => {
      const { path } = await server.current.run('app.state')
      await page.goto('about:blank')
      await server.current.stop()
      server.current = await startServer(home, path ? ['serve', path] : ['serve'])
      await open(page, server.current.address)
    }),
})

export { expect }

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')

/** Fails on anything in the page, as it stands, that axe finds against WCAG 2.2 AA. */
export async function expectAccessible(page: Page) {
  // Axe's own Playwright package loads it again, and opens a second page, for every check.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`)
  const found = await page.evaluate(async () => {
    // Contrast is misjudged halfway through a fade.
    const isFading = ({ playState, effect }) =>
      playState === 'running' && effect.getTiming().iterations !== Infinity
    while (document.getAnimations().some(isFading)) await new Promise(requestAnimationFrame)
    const { violations } = await window.axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      // Every rule still runs. This saves describing each element that passed.
      resultTypes: ['violations'],
      selectors: false,
    })
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    )
  })
  expect(found).toEqual([])
}
