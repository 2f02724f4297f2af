import { expect, test } from 'vitest'
import { treasureTablesOf } from '../../src/campaign/library/treasure.ts'
import { haulValue } from '../../src/rules/awards/worth.ts'
import { seeded } from '../../src/rules/dice.ts'
import { rollHoard } from '../../src/rules/library/hoards.ts'
import { bx, oswr } from '../support/rulesets.ts'

const HOARDS = 10_000

/** Whether the mean of many hoards is within four standard errors of what is expected. */
function expectMean(rules, type, expected) {
  const [tables, random] = [treasureTablesOf(rules), seeded(18)]
  const values = Array.from(
    { length: HOARDS },
    () => +haulValue(rules, rollHoard(tables, { type, times: 1, standardCoin: 'gp' }, random)),
  )
  const mean = values.reduce((sum, value) => sum + value) / HOARDS
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / HOARDS
  expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance / HOARDS))
}

const GEM = (4 * 10 + 5 * 50 + 6 * 100 + 4 * 500 + 1000) / 20
const JEWEL = 1050
/** A thousand of each coin, in gp. */
const [CP, SP, EP, GP, PP] = [10, 100, 500, 1000, 5000]

// Each term is a chance, the mean of the dice, and the worth of what they count.
// prettier-ignore
test.each(Object.entries({
  A: [[0.25, 3.5, CP], [0.3, 3.5, SP], [0.2, 2.5, EP], [0.35, 7, GP], [0.25, 1.5, PP], [0.5, 21, GEM], [0.5, 21, JEWEL]],
  B: [[0.5, 4.5, CP], [0.25, 3.5, SP], [0.25, 2.5, EP], [0.25, 2, GP], [0.25, 3.5, GEM], [0.25, 3.5, JEWEL]],
  C: [[0.2, 6.5, CP], [0.3, 2.5, SP], [0.1, 2.5, EP], [0.25, 2.5, GEM], [0.25, 2.5, JEWEL]],
  D: [[0.1, 4.5, CP], [0.15, 6.5, SP], [0.6, 3.5, GP], [0.3, 4.5, GEM], [0.3, 4.5, JEWEL]],
  E: [[0.05, 5.5, CP], [0.3, 6.5, SP], [0.25, 2.5, EP], [0.25, 4.5, GP], [0.1, 5.5, GEM], [0.1, 5.5, JEWEL]],
  F: [[0.1, 11, SP], [0.2, 4.5, EP], [0.45, 6.5, GP], [0.3, 2, PP], [0.2, 13, GEM], [0.1, 6.5, JEWEL]],
  G: [[0.5, 25, GP], [0.5, 3.5, PP], [0.25, 10.5, GEM], [0.25, 5.5, JEWEL]],
  H: [[0.25, 13.5, CP], [0.5, 50.5, SP], [0.5, 25, EP], [0.5, 35, GP], [0.25, 12.5, PP], [0.5, 50.5, GEM], [0.5, 25, JEWEL]],
  I: [[0.3, 4.5, PP], [0.5, 7, GEM], [0.5, 7, JEWEL]],
  J: [[0.25, 2.5, CP], [0.1, 2, SP]],
  K: [[0.3, 3.5, SP], [0.1, 1.5, EP]],
  L: [[0.5, 2.5, GEM]],
  M: [[0.4, 5, GP], [0.5, 17.5, PP], [0.55, 12.5, GEM], [0.45, 7, JEWEL]],
  N: [],
  O: [],
  P: [[1, 13.5, 0.01]],
  Q: [[1, 10.5, 0.1]],
  R: [[1, 7, 0.5]],
  S: [[1, 5, 1]],
  T: [[1, 3.5, 5]],
  U: [[0.1, 50.5, 0.01], [0.1, 50.5, 0.1], [0.05, 50.5, 1], [0.05, 2.5, GEM], [0.05, 2.5, JEWEL]],
  V: [[0.1, 50.5, 0.1], [0.05, 50.5, 0.5], [0.1, 50.5, 1], [0.05, 50.5, 5], [0.1, 2.5, GEM], [0.1, 2.5, JEWEL]],
}))('the mean of B/X hoards of type %s is what their dice come to', (type, terms) => {
  expectMean(bx, type, terms.reduce((sum, [chance, count, worth]) => sum + chance * count * worth, 0))
})

/** How many d10 of gold, for a roll of 2 and up. */
const DICE = [
  15, 15, 30, 45, 60, 75, 90, 120, 150, 180, 210, 240, 300, 360, 450, 600, 900, 1200, 1500,
]

test.each([1, 7, 13, 19])(
  'the mean of OSwR hoards of level %i is what their dice come to',
  (level) => {
    const dice = [1, 2, 3, 4, 5, 6].map((face) => DICE[Math.min(level + face, 20) - 2])
    expectMean(oswr, String(level), (dice.reduce((sum, count) => sum + count) / 6) * 5.5)
  },
)

test.each([oswr, bx])(
  "$name's tables lead only to each other, and cover their dice in order",
  (rules) => {
    const { types, tables } = treasureTablesOf(rules)
    const draws = [
      ...Object.values(types),
      ...Object.values(tables).flatMap(({ rows }) => rows.map((row) => row.draws)),
    ].flat()
    expect(draws.filter(({ table }) => table && !tables[table])).toEqual([])
    for (const { die, rows } of Object.values(tables)) {
      const ends = rows.map(({ upTo }) => upTo)
      expect(ends).toEqual([...new Set(ends)].sort((a, b) => a - b))
      expect(ends.at(-1)).toBeGreaterThanOrEqual(die)
    }
  },
)
