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
  ['2d6!', 6, [6, 6, 2, 3], 17, '[6+6+2, 3]'],
  ['2d6!kh1', 6, [5, 6, 1], 7, '[6+1; dropped 5]'],
  ['2d6ro1', 6, [1, 1, 4], 5, '[1, 4; rerolled 1]'],
  ['2d6ro<=2', 6, [2, 5, 3], 8, '[5, 3; rerolled 2]'],
  ['d20 adv', 20, [4, 17], 17, '[17; dropped 4]'],
  ['adv+5', 20, [4, 17], 22, '[17; dropped 4] + 5'],
  ['1d20+5 with disadvantage', 20, [4, 17], 9, '[4; dropped 17] + 5'],
  ['dis', 20, [4, 17], 4, '[4; dropped 17]'],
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
  ['d1!', 'explode for ever'],
  ['d6r<6!', 'explode for ever'],
  ['d6r<=6', 'rerolls every face'],
  ['d6r7', 'a d6 does not have'],
  ['4dF!', 'Fate dice never'],
  ['2d6 adv', 'needs one die'],
  ['d20 adv dis', 'Write dice such as'],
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

test('a Fate die is a plus, a minus or a blank', () => {
  expect(roll('4dF+2', falling(3, [3, 1, 2, 3]))).toMatchObject({
    total: 3,
    working: '[+, −, 0, +] + 2',
  })
})

test('a rerolled face never stands, and the others are as likely as each other', () => {
  const totals = [0.1, 0.3, 0.5, 0.7, 0.9].map((second) => {
    const draws = [0.4, second]
    return roll('d6r3', () => draws.shift()).total
  })
  expect(totals).toEqual([1, 2, 4, 5, 6])
  expect(roll('2d6r1', () => 0).working).toBe('[2, 2; rerolled 1, 1]')
})

test('a die stops exploding after a hundred times', () => {
  expect(roll('d6!', () => 0.99).total).toBe(606)
})

test.each([
  ['3d6+2', 5, 20],
  ['4d6kh3+1', 4, 19],
  ['2d6!', 2, 2 * 6 * 101],
  ['4d6r1', 8, 24],
  ['4d6ro1', 4, 24],
  ['d6r6', 1, 5],
  ['4dF', -4, 4],
  ['adv', 1, 20],
  ['d6-d6', -5, 5],
  ['12/d4', 3, 12],
  ['d66', 11, 66],
])('%s runs from %i to %i, and no roll falls outside', (text, low, high) => {
  expect(extremesOf(text)).toEqual([low, high])
  const { random } = fixedEnvironment()
  const totals = Array.from({ length: 300 }, () => roll(text, random).total)
  expect(totals.filter((total) => total < low || total > high)).toEqual([])
})

test('anything typed gives a whole number from real faces, or a refusal', async () => {
  const piece = fc.constantFrom(
    ...'d d d6 2d8 k h l kh ! r ro < adv % + - × x / ( ) 0 1 7 999 1e9 , . ٣ 💀'.split(' '),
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
  ['Roll 2d6! for fire, 4d6r1kh3, 4dF+1 or d6!+2', ['2d6!', '4d6r1kh3', '4dF+1', 'd6!+2']],
  ['Damage: 2d6!', ['2d6!']],
  ['Take 2d6! Then take d4!', ['2d6', 'd4']],
  ['d20 adv, d20+5 with disadvantage', ['d20 adv', 'd20+5 with disadvantage']],
  ['d20 adventurers, 2d6 adv, a pdf, df', ['d20', '2d6']],
  ['Room D6, word6, d20srd, #d12', []],
])('the dice in “%s” are found, and nothing else', (prose, dice) => {
  expect(prose.match(DICE_IN_PROSE) ?? []).toEqual(dice)
})
