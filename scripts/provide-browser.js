import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findBrowser } from './browser.js'

function attempt(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync(program, args, { stdio: 'inherit', env })
}

const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version')

if (!findBrowser()) {
  console.error("No Chrome or Chromium was found. Fetching Playwright's.")
  const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'))
  attempt(process.execPath, playwright, 'install', '--no-shell', 'chromium')
  // A bare server lacks the libraries that the download links to.
  if (findBrowser() && rootOnDebian)
    attempt(process.execPath, playwright, 'install-deps', 'chromium')
}
if (!findBrowser() && rootOnDebian) {
  console.error("Installing Debian's Chromium instead.")
  attempt('apt-get', 'update', '-qq')
  attempt('apt-get', 'install', '-qqy', '--no-install-recommends', 'chromium-headless-shell')
}
if (!findBrowser()) {
  console.error('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.')
  process.exit(1)
}
