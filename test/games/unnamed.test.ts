import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { games } from '../../src/api/games.ts'
import { shipped } from '../support/rulesets.ts'

const NICKNAMES = ['5e', 'fifth edition', 'old-school essentials', 'OSE', 'D&D']

test('no code but the samples, their list and the readers of the sources names a game', () => {
  const names = games().flatMap(({ id, name }) => [id, name, shipped(id).shortName])
  const naming = new RegExp(`\\b(${[...names, ...NICKNAMES].join('|')})\\b`, 'i')
  const files = globSync(['{src,bin,scripts}/**/*.{ts,js,svelte,sql,css,html}', '*.{ts,js}'], {
    exclude: ['src/api/samples/**', 'scripts/library/games/**', 'src/api/game-listings.ts'],
  })
  expect(files.length).toBeGreaterThan(100)
  const found = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .flatMap((line, n) => (naming.test(line) ? `${file}:${n + 1}: ${line.trim()}` : [])),
  )
  expect(found).toEqual([])
})
