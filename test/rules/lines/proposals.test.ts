import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findXp } from '../../../src/rules/awards/worth.ts'
import { seeded } from '../../../src/rules/dice.ts'
import { readRolling } from '../../../src/rules/lines/dice.ts'
import { oswr } from '../../support/rulesets.ts'
import { coins, findsOffered, item, offered, read } from './reading.ts'

const xpOf = (line) =>
  offered(line).reduce((xp, { find, befell }) => xp + (befell ? 0 : +findXp(oswr, find)), 0)

describe('a line as a module writes it', () => {
  test.each([
    ['In the chest are 600 gp', { gp: '600' }],
    ['The ogre carries 250 gp in a sack', { gp: '250' }],
    ['Under the bed: 45 gp', { gp: '45' }],
    ['Chest (locked): 300 gp', { gp: '300' }],
    ['strongbox 800 sp', { sp: '800' }],
    ['350 gp worth of coin', { gp: '350' }],
    ["couldn't carry 6000 cp", { cp: '6000' }],
    ['500 ancient gold coins', { gp: '500' }],
    ['pile of coins worth 300 gp', { gp: '300' }],
  ])('%s is proposed as coins', (line, coins) => {
    expect(read(line).sure).toBe(false)
    expect(findsOffered(line)).toMatchObject([{ kind: 'coins', coins }])
  })

  test.each([
    ['Gems: 3 @ 50 gp, 2 @ 100 gp', 350],
    ['Cloak of white fox, 200 gp', 200],
    ['Flame Tongue longsword, 5,000 gp', 0],
    ['sword of light 500 gp', 0],
    ['Boots of the North 1200 gp', 0],
    ['helm of a fallen knight 35 gp', 35],
    ['5 gems (3 worth 50 gp, 2 worth 100 gp)', 350],
    ['2 rings, one 50 gp and one 200 gp', 250],
    ['gems: 10, 50, 50, 100 gp', 210],
    ['crown (looks worth 1000 gp, really 50 gp)', 50],
    ['necklace, looks like 1000 gp but is paste, 10 gp', 10],
    ['3 bags of 100 gp', 300],
    ['50 gp to the temple', 0],
    ['ruby was 500gp, now 250gp', 250],
    ['painting 500 gp, 100 gp if torn', 500],
    ['3 gems @ 50gp = 150gp', 150],
    ['rug 300 gp (water damaged, -25%)', 225],
    ['fake ruby 500 gp, worthless', 0],
    ['book of tax records 20 gp', 20],
    ['emerald 500gp fell in the chasm', 0],
    ['500 gp promised on our return', 0],
    ['500 gp debt', 0],
    ['50 gp stolen from us', 0],
    ['necklace 800 gp, destroyed', 0],
    ["statue 900 gp - didn't take", 0],
    ['tapestry 200 gp (damaged, half value)', 100],
    ['statue 900 gp and 200 gp, left behind', 0],
    ['The ogre carries 3 gems worth 50 gp each', 150],
    ['2 rubies and an emerald, 100 gp each', 300],
    ['Gems (5): 10, 10, 50, 100, 500 gp', 670],
    ['half of a gold medallion 40 gp', 40],
  ])('%s is proposed at %i XP', (line, xp) => {
    expect([read(line).sure, xpOf(line)]).toEqual([false, xp])
  })

  test.each([
    ['Ring of opal worth 300 gp', 300],
    ['gold ring 100 gp, no magic', 100],
    ['Sword of Sharpness worth 7,000 gp', 0],
    ['Pearl of Power 1000 gp', 0],
    ['elven cloak 500 gp', 0],
    ['ring of water walking 500 gp', 0],
    ['2 fire opals, 750 gp each', 1500],
    ['music box 125 gp', 125],
    ['a 500 gp diamond', 500],
    ['3 moonstones 50 each', 150],
    ["thieves' tools 25 gp", 25],
    ['200-year-old wine, 65 gp', 65],
    ['three rubies (900 gp the lot)', 900],
    ['a pair of gold earrings, 100 gp the pair', 100],
    ['a trio of opals (100 gp each)', 300],
    ['a score of pearls 10 gp each', 200],
    ['jade statuette of a frog worth 400 gp', 400],
    ['Treasure: 3 gems (50 gp each), 200 gp', 350],
    ['map to the Vault 50 gp', 50],
    ['Flame Tongue (magic) worth 5,000 gp', 0],
  ])('%s is sure, at %i XP', (line, xp) => {
    expect([read(line).sure, xpOf(line)]).toEqual([true, xp])
  })
})

test.each(['350 gp in coin', 'about 350 gp in mixed coin'])('“%s” is coins', (line) => {
  expect(findsOffered(line)).toMatchObject([{ kind: 'coins', coins: { gp: '350' } }])
})

test.each(['50 gp a head', 'glass diamond 1000 gp', 'ruby +100 gp'])('“%s” is not sure', (line) => {
  expect(read(line).sure).toBe(false)
})

test.each([
  ['mystery potion (blue)', { magic: true }],
  ['Gold chalice, 250gp [too hot to sell]', { kind: 'item', price: '250gp' }],
  ['the altar cloth would fetch 75 gp', { kind: 'item', price: '75 gp' }],
  [
    'Two of the tapestries are still intact and are worth 150 gp apiece',
    { name: 'tapestries', count: 'Two' },
  ],
  ['silver circlet, not appraised yet', { name: 'silver circlet' }],
  ['The chest contains 1,400 sp', { kind: 'coins', name: 'The chest' }],
  ['silver ring that detects as magic, 100 gp', { kind: 'item', magic: true }],
  ['emerald ring 300 gp, someone is wearing it', { kind: 'item' }],
  ['the goblins have 3 sp each', { kind: 'coins', count: '' }],
])('“%s” is proposed as %o', (line, fields) => {
  expect(read(line).proposal.rows).toMatchObject([fields])
})

test('two things joined by "and" are two in a list, are asked about alone, and may share a price', () => {
  const names = (line) => findsOffered(line).map(({ name }) => name)
  expect(names('sword, shield and helmet')).toEqual(['sword', 'shield', 'helmet'])
  expect([read('sword and shield').sure, names('sword and shield')]).toEqual([
    false,
    ['sword', 'shield'],
  ])
  expect(names('silver ewer and basin 180 gp')).toEqual(['silver ewer and basin'])
})

test.each(['no treasure', 'the chest was empty'])('“%s” offers no find', (line) => {
  expect(read(line)).toMatchObject({ sure: false, readings: [] })
  expect(read(line).proposal).toBeUndefined()
})

test('a word that no list has, put anywhere in a priced line, makes it a proposal', async () => {
  const line = fc.constantFrom(
    '300 gp',
    'gold ring worth 50 gp',
    '3 gems , 50 gp each',
    'longsword 15 gp',
  )
  const word = fc.stringMatching(/^[Zz]q[a-z]{2,6}$/)
  await fc.assert(
    fc.property(
      line,
      word,
      fc.nat(5),
      fc.constantFrom('@', '(@)', ', @'),
      (sure, odd, at, form) => {
        expect(read(sure).sure).toBe(true)
        expect(read(sure.split(' ').toSpliced(at, 0, form.replace('@', odd)).join(' ')).sure).toBe(
          false,
        )
      },
    ),
    { numRuns: 500 },
  )
})

describe('dice', () => {
  const rolled = (line, seed) => readRolling(line, read, seeded(seed))

  test('are rolled wherever a number goes, and the line keeps what they came to', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { line, meaning, dice } = rolled('2d4 gems worth 1d6x10 gp each, 3d6 × 100 sp', seed)
        const [count, price, silver] = line.match(/(?<==)\d+/g).map(Number)
        expect([dice, count >= 2 && count <= 8, price <= 6, silver >= 3 && silver <= 18]).toEqual([
          undefined,
          true,
          true,
          true,
        ])
        expect(meaning.map(({ find }) => find)).toEqual([
          item(count, 'gems', `${price * 10}`),
          coins({ sp: `${silver * 100}` }),
        ])
      }),
    )
  })

  test('take the result of real dice, if those could show it', () => {
    expect(findsOffered('1d4+1=3x100 gp')).toEqual([coins({ gp: '300' })])
    expect(read('2d6=13x100 gp').question).toContain('Give 2 to 12')
  })

  test('that say what a thing does are left in its name', () => {
    expect(rolled('Healing draught (2d4+2)', 1).line).toBe('Healing draught (2d4+2)')
  })
})
