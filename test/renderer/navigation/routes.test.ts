import { expect, test } from 'vitest'
import { idsIn, isWithin } from '../../../src/renderer/navigation/routes.ts'

test.each([
  ['/party/12/level', '/party/:id/level', { id: 12 }],
  ['/party/', '/party', {}],
  ['/', '/', {}],
  ['/party/12/level', '/party/:id', undefined],
  ['/party/new', '/party/:id', undefined],
  ['/party', '/', undefined],
])('a path fits a pattern whole, with numbers for ids: %s and %s', (path, pattern, ids) => {
  expect(idsIn(path, pattern)).toEqual(ids)
})

test('a section holds the paths beneath it, and the overview only itself', () => {
  expect(isWithin('/party/3', '/party')).toBe(true)
  expect(isWithin('/partying', '/party')).toBe(false)
  expect(isWithin('/party', '/')).toBe(false)
})
