import { test as base, expect, type Page } from '@playwright/test'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startServer, type Run } from './server.ts'

interface Host {
  home: string
  current: Awaited<ReturnType<typeof startServer>>
}

interface Fixtures {
  /** HOARDBOOK_HOME, which is emptied after each test. Its campaigns are in `campaigns/`. */
  home: string
  server: Host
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
export const test = base.extend<Fixtures, { host: Host }>({
  // A server is slow until it has warmed up, so a worker keeps one. A failure starts a new worker.
  host: [
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), 'hoardbook-'))
      const host = { home, current: await startServer(home) }
      await use(host)
      await host.current.stop()
      rmSync(home, { recursive: true, maxRetries: 5 })
    },
    { scope: 'worker' },
  ],
  home: async ({ host }, use) => {
    const { home } = host
    await use(home)
    await host.current.run('campaign.close')
    const log = join(home, 'settings/hoardbook.log')
    const logged = existsSync(log) ? readFileSync(log, 'utf8') : ''
    for (const name of readdirSync(home))
      rmSync(join(home, name), { recursive: true, maxRetries: 5 })
    expect(logged, 'faults in the host').toBe('')
  },
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Asking for it has it emptied.
  server: ({ host, home }, use) => use(host),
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
    // Or it would go on calling the server, into the next test. A failure's page is kept to report.
    if (test.info().status === 'passed') await page.close()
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
