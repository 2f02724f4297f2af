import { svelte } from '@sveltejs/vite-plugin-svelte'
import { globSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

/** These run the built app, so only they wait for a build. */
const BUILT = ['test/{build,cli,main,server}/**/*.test.ts']

/** These replace a global or load a module their own way, so each has a process to itself. */
const ISOLATED = globSync('test/**/*.test.ts', { cwd: import.meta.dirname, exclude: BUILT })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) =>
    /vi\.(mock|doMock|resetModules|stubGlobal|useFakeTimers)\(|await import\(|@vitest-environment/.test(
      readFileSync(new URL(file, import.meta.url), 'utf8'),
    ),
  )

export default defineConfig({
  plugins: [svelte()],
  test: {
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: ['test/**/*.test.ts'],
          exclude: [...BUILT, ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: { name: 'built', include: BUILT, globalSetup: 'scripts/checkout.js' },
      },
    ],
  },
})
