import { describe, expect, test } from 'vitest'
import { shippedLibrary } from '../../src/campaign/library/shipped.ts'
import { extremesOf } from '../../src/rules/dice-expression.ts'
import { readRating } from '../../src/rules/lines/foes/ratings.ts'
import { readMoney } from '../../src/rules/lines/price.ts'
import { bx, oswr, srd5e } from '../support/rulesets.ts'

const KINDS = ['gear', 'spells', 'monsters', 'magic']

/** "1d6 per level" and "Cleric: 1d6; Magic-user: 2d6" are rolled by their dice. */
const diceIn = (text = '') => text.match(/\d*d\d+([+-]\d*d?\d+)*/g) ?? []

describe.each([oswr, bx, srd5e])('the library of $shortName', (rules) => {
  const library = shippedLibrary(rules.id)

  test.each(KINDS)('each name and alias in its %s finds its own entry', (kind) => {
    const catalogue = library(kind)
    const strays = catalogue.all.flatMap((entry) =>
      [entry.name, ...entry.aliases].filter((name) => catalogue.named(name) !== entry),
    )
    expect(catalogue.all.length).toBeGreaterThan(20)
    expect(strays).toEqual([])
  })

  test('each price is a sure sum', () => {
    const prices = library('gear').all.flatMap(({ price }) => price || [])
    expect(prices.filter((price) => !readMoney(rules, price).sure)).toEqual([])
  })

  test("each weapon's and spell's dice can be rolled", () => {
    const dice = [
      ...library('gear').all.flatMap(({ damage, twoHanded }) => [damage ?? [], twoHanded ?? []]),
      ...library('spells').all.map((spell) => diceIn(spell.dice)),
    ]
    for (const each of dice.flat()) expect(extremesOf(each)[0], each).toBeGreaterThan(0)
  })

  test("each monster's rating is sure, and its HP and damage can be rolled", () => {
    for (const { name, rating, hp, attacks, appearing } of library('monsters').all) {
      expect(readRating(rules, rating).sure, name).toBe(true)
      const dice = [...hp.match(/[^ ()]+/g), ...attacks.flatMap(({ damage }) => damage ?? [])]
      for (const each of [...dice, ...diceIn(appearing)])
        expect(extremesOf(each)[1], name).toBeGreaterThan(0)
    }
  })

  test('each magic item that is used as gear names some', () => {
    const strays = library('magic').all.filter(({ base }) => base && !library('gear').named(base))
    expect(strays).toEqual([])
  })

  test('no name has a comma, which would part it in a typed list', () => {
    const names = KINDS.flatMap((kind) => library(kind).all.map(({ name }) => name))
    expect(names.filter((name) => name.includes(','))).toEqual([])
  })

  test('each tier that a class has slots for has spells on its list', () => {
    for (const { id, spells } of rules.classes.filter((each) => each.spells)) {
      const tiers = library('spells').all.map((spell) => spell.tiers[spells.list ?? id])
      const slotted = spells.slots.at(-1).map((_, at) => at + 1)
      expect(tiers, id).toEqual(expect.arrayContaining(slotted))
    }
  })

  test('each spell is on a list, with a range and a duration', () => {
    const lacking = library('spells').all.filter(
      ({ tiers, range, duration }) => Object.keys(tiers).length === 0 || !range || !duration,
    )
    expect(lacking).toEqual([])
  })
})
