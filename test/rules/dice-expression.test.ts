import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DICE_IN_PROSE } from '../../src/markdown/dice.ts'
import { extremesOf, roll } from '../../src/rules/dice-expression.ts'
import { Refusal } from '../../src/rules/refusal.ts'
import { fixedEnvironment } from '../support/table.ts'

const falling = (sides, faces) => () => (faces.shift() - 0.5) / sides

test.each([
  ['2d6+1', 6, [3, 5], 9, '[3, 5] + 1'],
  ['D20 – 2', 20, [1], -1, '[1] − 2'],
  ['4d6kh3', 6, [2, 6, 2, 5], 13, '[6, 2, 5; dropped 2]'],
  ['4d6dl1', 6, [4, 1, 4, 3], 11, '[4, 4, 3; dropped 1]'],
  ['2d20kl', 20, [17, 4], 4, '[4; dropped 17]'],
  ['d%', 100, [100], 100, '[100]'],
  ['d66', 6, [4, 2], 42, '[4, 2]'],
  ['2d6×100', 6, [1, 6], 700, '[1, 6] × 100'],
  ['1+d4 x 1,000', 4, [2], 2001, '1 + [2] × 1,000'],
  ['1d4+1 × 100', 4, [2], 300, '([2] + 1) × 100'],
  ['d4+2×3', 4, [2], 8, '[2] + 2 × 3'],
  ['(d6+1)/2', 6, [4], 2, '([4] + 1) ÷ 2'],
])('%s adds up its faces and keeps them', (text, sides, faces, total, working) => {
  const rolled = roll(text, falling(sides, [...faces]))
  expect(rolled).toMatchObject({ total, working })
  expect(rolled.throws.flatMap((cast) => cast.faces)).toEqual(faces)
})

test.each([
  ['9999999d6', 'too many dice. Roll at most 1,000'],
  ['600d6+600d6', 'too many dice'],
  ['0d6', 'rolls no dice'],
  ['d0', 'from 1 to 1,000,000 sides'],
  ['2d6kh3', 'no more than it rolls'],
  ['d6/0', 'divides by zero'],
  ['d6×999999999×999999999', 'too large'],
  ['2-12', 'is a range'],
  ['2d6+', 'Write dice such as'],
  ['2d6 goblins', 'Write dice such as'],
  ['('.repeat(5000), 'Keep a roll to 200'],
])('what cannot be rolled is refused with its cause (%#)', (text, cause) => {
  expect(() => roll(text, () => 0.5)).toThrow(cause)
})

test('too many dice are refused before one is thrown', () => {
  expect(() => roll('9999999d6', () => expect.unreachable())).toThrow(Refusal)
})

test('3d6+2 runs from 5 to 20', () => expect(extremesOf('3d6+2')).toEqual([5, 20]))

test('anything typed gives a whole number from real faces, or a refusal', async () => {
  const piece = fc.constantFrom(
    ...'d d d6 2d8 k h l kh % + - × x / ( ) 0 1 7 999 1e9 , . ٣ 💀'.split(' '),
    ' ',
  )
  const { random } = fixedEnvironment()
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (text) => {
      try {
        const { total, throws } = roll(text, random)
        return (
          Number.isSafeInteger(total) &&
          throws.every(({ faces, sides }) => faces.every((face) => face >= 1 && face <= sides))
        )
      } catch (error) {
        return error instanceof Refusal
      }
    }),
    { numRuns: 3000 },
  )
})

test.each([
  ['Take 2d6+1, or d% (d20).', ['2d6+1', 'd%', 'd20']],
  ['3d6 × 10 gp, 2d4x1,000sp and 2d6gp', ['3d6 × 10', '2d4x1,000', '2d6']],
  ['4d6kh3 + 1d4', ['4d6kh3 + 1d4']],
  ['d4 +1 swords; 1d6 - 2 guards', ['d4', '1d6']],
  ['Room D6, word6, d20srd, #d12', []],
])('the dice in “%s” are found, and nothing else', (prose, dice) => {
  expect(prose.match(DICE_IN_PROSE) ?? []).toEqual(dice)
})
