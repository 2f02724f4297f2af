import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/browser.js'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './scripts/checkout.js',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: '100%',
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    // Fades are waited out by every click, and drawn without a GPU.
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // No name resolves, so that no test can reach beyond this machine.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
})
