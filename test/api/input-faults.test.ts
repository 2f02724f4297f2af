import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { checkedInput } from '../../src/api/procedure.ts'
import { table } from '../../src/api/table.ts'
import '../support/seed.ts'
import { newTable } from '../support/table.ts'

const ZODS_WORDS = /Invalid|Too (small|big)|Unrecognized|expected|received/

test('a number out of range is refused at its field, with the range', () => {
  expect(() => newTable().join('Aldric', { opening: { hp: -3 } })).toThrow(
    expect.objectContaining({ field: 'opening.hp', message: '−3 is too low. Give at least 1.' }),
  )
})

test('no command refuses its input in the validator’s own words', async () => {
  const odd = fc.constantFrom(
    undefined,
    null,
    -3,
    1.5,
    1e99,
    '',
    '?'.repeat(3000),
    true,
    [],
    [{}],
    {},
  )
  for (const [name, { input }] of Object.entries(table)) {
    const keys = Object.keys(input instanceof z.ZodObject ? input.shape : { kind: 0 })
    const inputs = fc.record(Object.fromEntries(keys.map((key) => [key, odd])))
    for (const given of await fc.sample(inputs, 12)) {
      try {
        checkedInput(input, given)
      } catch (error) {
        expect(error.message, name).not.toMatch(ZODS_WORDS)
      }
    }
  }
})
