import { expect, test } from 'vitest'
import { libraryOf } from '../../../src/campaign/library/lookup.ts'
import { shippedFile } from '../../../src/campaign/library/shipped.ts'
import { cosmic } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

test('a game that ships no library has an empty one', () => {
  expect(shippedFile('cosmic', 'gear')).toBeUndefined()
  expect(libraryOf(newTable(cosmic).campaign)('gear').all).toEqual([])
})
