import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fraction, toExact } from '../../../src/rules/exact.ts'
import { writeFoe } from '../../../src/rules/lines/foes/fields.ts'
import { readRating } from '../../../src/rules/lines/foes/ratings.ts'
import { readFoe } from '../../../src/rules/lines/foes/read.ts'
import { readMoney } from '../../../src/rules/lines/price.ts'
import { rating } from '../../../src/rules/lines/readings.ts'
import { readTreasure as readIn } from '../../../src/rules/lines/treasure/read.ts'
import { writeTreasure } from '../../../src/rules/lines/treasure/write.ts'
import { money } from '../../../src/rules/money.ts'
import { oswr } from '../../support/rulesets.ts'
import { challengeGame, crownGame, silverGame } from './games.ts'

const readTreasure = (rules, line) => readIn({ rules }, line)
const runs = { numRuns: 1000 }
const WORDS =
  `0 1 2 3 12 100 1,200 1.200 1,5 .05 1/2 1/0 ½ 999999999 2k 2d6 d8 a two dozen pair half gp
  sp c gold silver pieces coins crowns gems ruby chest bag ogre room lb of in and with holding worth each
  per total all x × @ + - * / ( ) , ; : . " ' ~ = # HD CR xp hp AC +1 (magic) constructor \t`.split(
    /[ \n]+/,
  )
const jotted = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', '')), { maxLength: 9 })
  .map((words) => words.flat().join(''))
const line = fc.oneof({ arbitrary: jotted, weight: 5 }, fc.string({ unit: 'binary' }))
const game = fc.constantFrom(oswr, silverGame, crownGame, challengeGame)
const name = jotted.map((words) => words.trim()).filter(Boolean)
const count = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 500 }))
const ratio = (most) =>
  fc.tuple(fc.nat(most), fc.constantFrom(1, 2, 3, 8)).map(([n, d]) => toExact(fraction(n).div(d)))
const sums = (amount) => fc.dictionary(fc.constantFrom('pp', 'gp', 'sp'), amount, { minKeys: 1 })

test.each([readTreasure, readMoney, readFoe, readRating].map((read) => [read.name, read]))(
  '%s answers any text, and every reading that it offers is sure',
  async (_, read) => {
    const answers = fc.property(game, line, (rules, text) => {
      const reading = read(rules, text)
      if (reading.sure) return
      expect(reading.question).toMatch(/\.$/)
      for (const offered of reading.readings.flatMap((lines) => lines.split('\n'))) {
        expect(read(rules, offered).sure, offered).toBe(true)
      }
    })
    await fc.assert(answers, runs)
  },
)

test('whatever is read can be stored', async () => {
  const stores = fc.property(game, line, (rules, text) => {
    for (const { find } of readTreasure(rules, text).meaning ?? []) {
      expect(money.nullable().safeParse(find.coins ?? find.price).success).toBe(true)
      if (find.kind === 'item') expect(find.name && find.quantity).toBeGreaterThan(0)
    }
    const foe = readFoe(rules, text).meaning
    expect(rating.nullish().safeParse(foe?.rating).success).toBe(true)
  })
  await fc.assert(stores, runs)
})

test('a written find reads back the same, whatever its name', async () => {
  const find = fc.oneof(
    fc.record({ kind: fc.constant('coins'), name, coins: sums(fc.nat(99_999).map(String)) }),
    fc.record({
      kind: fc.constant('item'),
      name,
      quantity: count,
      price: fc.option(sums(ratio(9999))),
      magic: fc.boolean(),
    }),
  )
  const readsBack = fc.property(find, (one) => {
    expect(readTreasure(oswr, writeTreasure({ rules: oswr }, one)).meaning).toEqual([{ find: one }])
  })
  await fc.assert(readsBack, runs)
})

test('a written foe reads back the same, whatever its name', async () => {
  const rated = fc.oneof(
    fc.record({
      by: fc.constant('hit-dice'),
      dice: ratio(40),
      modifier: fc.integer({ min: -1, max: 4 }),
      specials: fc.nat(4),
    }),
    fc.record({ by: fc.constant('xp'), xp: fc.nat(200_000) }),
  )
  const readsBack = fc.property(fc.record({ name, count, rating: fc.option(rated) }), (foe) => {
    expect(readFoe(oswr, writeFoe(foe)).meaning).toEqual(foe)
  })
  await fc.assert(readsBack, runs)
})

test('a page pasted as one line is refused unread', () => {
  expect(readTreasure(oswr, '1 gp, '.repeat(100_000)).question).toContain('characters long')
})
