// macOS and Windows ignore case, so two names that differ only by it are one name there. An import
// may leave out `.ts` or `.js`, which makes `form.svelte.ts` collide with `Form.svelte` too.
import { globSync } from 'node:fs'

const paths = globSync('**', { exclude: ['node_modules', 'out', 'dist', 'test-results'] }).sort()
const names = paths.flatMap((path) =>
  [path, path.replace(/\.[jt]s$/, '')].map((name) => ({ name, path })),
)

for (const alike of Map.groupBy(names, ({ name }) => name.toLowerCase()).values()) {
  if (alike.every(({ name }) => name === alike[0].name)) continue
  const files = [...new Set(alike.map(({ path }) => path))]
  console.error(`${files.join(' and ')} collide where case is ignored. Rename one.`)
  process.exitCode = 1
}
