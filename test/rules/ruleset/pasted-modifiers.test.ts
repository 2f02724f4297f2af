import { expect, test } from 'vitest'
import { readModifiers } from '../../../src/rules/ruleset/pasted-modifiers.ts'
import { cosmic } from '../../support/rulesets.ts'

const read = (text) =>
  readModifiers(cosmic.abilities, text).map(({ from, to, modifier }) => [from, to, modifier])

test.each([
  ['a book', 'Score Bonus\n01–40 −2\n41–60 —\n61–99 +3\n00 +5'],
  ['a spreadsheet', 'From\tTo\tBonus\r\n1\t40\t-2\r\n41\t60\t0\r\n61\t99\t3\r\n100\t100\t5\r\n'],
  [
    'Markdown',
    '| Score | Bonus |\n|---|---|\n| 1 - 40 | -2 |\n| 41-60 | 0 |\n| 61-99 | +3 |\n| 100 | +5 |',
  ],
  ['words', '40 or less: -2\n41 to 60: none\n61 to 99: +3\n100+: +5'],
  ['two columns', '1-40 -2 61-99 +3\n41-60 0 100 +5'],
  ['two lines', 'Score 1-40 41-60 61-99 100\nBonus -2 0 +3 +5'],
  ['one line', '1-40 -2, 41-60 +0, 61-99 +3, 100 +5'],
])('a table of bonuses is read from %s', (_, text) => {
  expect(read(text)).toEqual([
    [1, 40, -2],
    [41, 60, 0],
    [61, 99, 3],
    [100, 100, 5],
  ])
})

test('a dash with a space only before it is a minus', () => {
  expect(read('3 -3\n4 -2')).toEqual([
    [3, 3, -3],
    [4, 4, -2],
  ])
})

test.each(['41-60', '41-60 +1.5', '41-60 1d4', '41-60 +1 +2', '+1 41-60'])(
  '“%s” is refused by its line',
  (line) => expect(() => read(`1-40 -2\n${line}\n61-100 +3`)).toThrow(`Line 2: “${line}”`),
)
