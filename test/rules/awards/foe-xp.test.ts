import { existsSync, readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { foeXp } from '../../../src/rules/awards/foe-xp.ts'
import { readRating } from '../../../src/rules/lines/foes/ratings.ts'
import { readFoe } from '../../../src/rules/lines/foes/read.ts'
import { oswr } from '../../support/rulesets.ts'
import { challengeGame, ratedBy } from '../lines/games.ts'

const noXp = ratedBy({ by: 'none' })
const xpOf = (rules, text) => foeXp(rules, readRating(noXp, text).meaning)

const row = (from, plus, xp, perSpecial) => ({ from, plus, xp, perSpecial })
const tableGame = ratedBy({
  by: 'hit-dice-table',
  rows: [
    row(0, false, 5, 1),
    row(1, false, 10, 3),
    row(1, true, 15, 4),
    row(4, false, 75, 50),
    row(4, true, 125, 75),
    row(9, false, 900, 700),
    row(17, false, 2000, 1150),
    row(21, false, 2500, 2000),
  ],
  perDieAbove: 250,
})

test.each([
  ['1/2', 5],
  ['1 hp', 5],
  ['1-1', 10],
  ['3', 90],
  ['3+1', 90],
  ['3*', 90],
  ['30', 9000],
])('squared Hit Dice count whole dice only: %s is %i XP', (text, xp) => {
  expect(xpOf(oswr, text)).toBe(xp)
})

test.each([
  ['1/2', 5],
  ['1-1', 5],
  ['1', 10],
  ['1+2', 15],
  ['4**', 175],
  ['4+1*', 200],
  ['10+3', 900],
  ['20+1', 2000],
  ['21', 2500],
  ['23*', 5500],
])('a table gives a base and a bonus for each asterisk: %s is %i XP', (text, xp) => {
  expect(xpOf(tableGame, text)).toBe(xp)
})

test.each([
  ['CR 0', 10],
  ['CR ¼', 50],
  ['CR 1/2', 100],
  ['CR 5', 1800],
])('a challenge rating is looked up by its value: %s is %i XP', (text, xp) => {
  expect(xpOf(challengeGame, text)).toBe(xp)
})

test('stated XP stands in any game where foes give XP', () => {
  const games = [oswr, tableGame, challengeGame, ratedBy({ by: 'stated' }), noXp]
  expect(games.map((rules) => xpOf(rules, '70 xp'))).toEqual([70, 70, 70, 70, 0])
})

test('a foe that is unrated, or rated in a way that the game cannot use, has no XP yet', () => {
  expect(foeXp(oswr, null)).toBeNull()
  expect(xpOf(oswr, 'CR 1')).toBeNull()
  expect(xpOf(challengeGame, '3 HD')).toBeNull()
  expect(xpOf(challengeGame, 'CR 99')).toBeNull()
  expect(xpOf(ratedBy({ by: 'stated' }), '3 HD')).toBeNull()
})

const bestiary = new URL('../../../../shared/data/bestiary-oswr/monsters.csv', import.meta.url)

test.skipIf(!existsSync(bestiary))(
  "every monster of the game's bestiary gives its listed XP",
  () => {
    const monsters = Papa.parse(readFileSync(bestiary, 'utf8'), {
      header: true,
      skipEmptyLines: true,
    }).data
    const read = monsters.map(
      ({ Name, HD }) => readFoe(oswr, `1x ${Name} ${HD} HD`, () => true).meaning,
    )
    expect(monsters).toHaveLength(190)
    expect(read.map(({ name, rating }) => [name, foeXp(oswr, rating)])).toEqual(
      monsters.map(({ Name, XP }) => [Name, Number(XP.replace(',', ''))]),
    )
  },
)
