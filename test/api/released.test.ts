import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { table } from '../../src/api/table.ts'

test('every procedure that has been released keeps its name', () => {
  const names = readFileSync(new URL('released-names.txt', import.meta.url), 'utf8').split('\n')
  expect(Object.keys(table)).toEqual(expect.arrayContaining(names.filter(Boolean)))
})
