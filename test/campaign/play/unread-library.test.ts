import { expect, test, vi } from 'vitest'
import { libraryOf } from '../../../src/campaign/library/lookup.ts'
import { withAnn } from './outfitted.ts'

vi.mock('../../../src/campaign/library/lookup.ts', { spy: true })

test('the roster and a character’s story never look in the library', () => {
  const { give, run, id, sheet } = withAnn()
  give('Shield', 'worn')
  libraryOf.mockClear()
  run('party.list')
  run('party.get', { id })
  run('fields.roster')
  expect(libraryOf).not.toHaveBeenCalled()
  sheet()
  expect(libraryOf).toHaveBeenCalled()
})
