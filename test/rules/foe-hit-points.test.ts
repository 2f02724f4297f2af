import { expect, test } from 'vitest'
import { hitPointsByRating } from '../../src/rules/foe-hit-points.ts'
import { readRating } from '../../src/rules/lines/foes/ratings.ts'
import { bx, guild, oswr } from '../support/rulesets.ts'

test.each([
  ['4+1*', '17', '4d8+1'],
  ['1-1', '3', '1d8-1'],
  ['1/2', '2', '1d4'],
  ['1½', '6', '1d8+1d4'],
  ['1 hp', '1', '1'],
  ['50 xp', '', ''],
])('%s gives %j HP at 4 a die, and %j with a d8', (text, flat, rolled) => {
  const rating = readRating(bx, text).meaning
  expect([oswr, bx, guild].map((rules) => hitPointsByRating(rules, rating))).toEqual([
    flat,
    rolled,
    '',
  ])
})
