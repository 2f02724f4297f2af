import { expect, test } from 'vitest'
import { terminal } from '../support/built.ts'

test('hoards are rolled with no campaign, and a seed repeats them', () => {
  const { json } = terminal()
  const roll = () => json('treasure', '--rules', 'bx', 'S', '--times', '50', '--seed', '4')
  const hoards = roll()
  expect(hoards).toHaveLength(50)
  expect(
    hoards.every(({ value, finds }) => value >= 2 && value <= 8 && finds[0] === `${value} gp`),
  ).toBe(true)
  expect(roll()).toEqual(hoards)
})
