import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { install, runNode, runSideBySide, tool } from './checkout.js'

install()

// Prettier and ESLint do not notice that a plugin has changed, so each version has its own cache.
const plugins = createHash('sha256')
for (const file of ['../package-lock.json', 'layers.js']) {
  plugins.update(readFileSync(new URL(file, import.meta.url)))
}
const folder = `node_modules/.cache/checks-${plugins.digest('hex').slice(0, 12)}`
const cached = (name) => ['--cache', '--cache-location', `${folder}/${name}`]

await runSideBySide({
  'file names': ['scripts/lint-file-names.js'],
  knip: [tool('knip'), '--no-progress'],
  'import cycles': [tool('knip'), '--no-progress', '--cycles'],
  Prettier: [tool('prettier'), '--check', '--log-level', 'warn', ...cached('prettier'), '.'],
  ESLint: [tool('eslint'), '--max-warnings', '0', ...cached('eslint'), '.'],
  types: [tool('svelte-check'), '--tsconfig', 'tsconfig.json', '--fail-on-warnings'],
  // Or both of the runners would build, each over the other's files.
  build: ['scripts/build.js', '--if-stale'],
})
if (!process.argv.includes('--checks')) {
  runNode(['scripts/provide-browser.js'])
  await runSideBySide({
    'core tests': [tool('vitest'), 'run'],
    'browser tests': [tool('@playwright/test', 'playwright'), 'test'],
  })
}
