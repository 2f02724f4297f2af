import { describe, expect, test } from 'vitest'
import { fraction, sum } from '../../../src/rules/exact.ts'
import { writeTreasure } from '../../../src/rules/lines/treasure/write.ts'
import { valueOf } from '../../../src/rules/money.ts'
import { oswr } from '../../support/rulesets.ts'
import { cheapPlatinum, crownGame, silverGame } from './games.ts'
import { coins, findsOffered, item, read } from './reading.ts'

describe('a line comes to its value', () => {
  test.each([
    ['250gp', '250'],
    ['21,000gp', '21000'],
    ['1,200 sp', '120'],
    ['2k gp', '2000'],
    ['10 gp 5 sp', '10.5'],
    ['9cp, 52sp, 14gp', '19.29'],
    ['1,482.75 gp', '1482.75'],
    ['Gold Pieces 310', '310'],
    ['1,540 gold pieces', '1540'],
    ['14 electrum', '7'],
    ['12 gold and 6 silver pieces', '12.6'],
    ['Coffer of 3,000 cp', '30'],
    ['3 gems (50gp each)', '150'],
    ['silver necklace worth 300 gp', '300'],
    ['2x 60gp armlet carved with stags.', '120'],
    ['10gp gem (jasper)', '10'],
    ['400gp worth of furs and salt', '400'],
    ['odd-looking silver coin (10gp)', '10'],
    ['80 glass beads, 1 gp per bead', '80'],
    ['6 wolf pelts, ~20 gp each', '120'],
    ['Carved casket (2 ft long) worth 450 gp', '450'],
    ['20x Amber Lumps, Worth 10 gp each', '200'],
    ['Chalk - .05gp', '0.05'],
    ['2 silver candlesticks 75gp ea', '150'],
  ])('%s is %s gp', (line, gp) => {
    const values = read(line, cheapPlatinum).meaning.map(({ find }) =>
      valueOf(cheapPlatinum, find.coins ?? find.price).mul(find.quantity ?? 1),
    )
    expect(sum(values).toFraction()).toBe(fraction(gp).toFraction())
  })
})

describe('coins are read however they are written', () => {
  test.each([
    ['500', { gp: '500' }],
    ['1. 300 GP.', { gp: '300' }],
    ['- 50 g.p.', { gp: '50' }],
    ['"300 gp"', { gp: '300' }],
    ['1 200 gp', { gp: '1200' }],
    ['1\u00a0200\u00a0gp', { gp: '1200' }],
    ['1.200,50 gp', { gp: '2401/2' }],
    ['1,5 gp', { gp: '3/2' }],
    ['1½ gp', { gp: '3/2' }],
    ['1.5k gp', { gp: '1500' }],
    ['50g', { gp: '50' }],
    ['two hundred and fifty gp', { gp: '250' }],
    ['3 x 100 gp', { gp: '300' }],
    ['Gold\t310', { gp: '310' }],
    ['GP: 20, SP: 30', { gp: '20', sp: '30' }],
    ['PP 3 GP 20 SP 5', { pp: '3', gp: '20', sp: '5' }],
    ['100gp + 50sp + 20gp', { gp: '120', sp: '50' }],
    ['500 sp (50 gp)', { sp: '500' }],
  ])('%s', (line, money) => {
    expect(findsOffered(line)).toEqual([coins(money)])
  })

  test.each([
    ['Coffer of 3,000 cp', coins({ cp: '3000' }, 'Coffer')],
    ['chest with 300 gp, 200 sp', coins({ gp: '300', sp: '200' }, 'chest')],
    ['3 bags of 100 gp each', coins({ gp: '300' }, 'bags')],
    ['300 gold from the ogre', coins({ gp: '300' }, 'from the ogre')],
    ['Gold 300 gp', coins({ gp: '300' }, 'Gold')],
    ['Room 12: 300 gp', coins({ gp: '300' }, 'Room 12')],
    ['500gp (reward)', coins({ gp: '500' }, 'reward')],
    ['room 12 300 gp', coins({ gp: '300' }, 'room 12')],
    ['50 gp in backpack', coins({ gp: '50' }, 'in backpack')],
    ['sold 3 pelts for 60 gp', coins({ gp: '60' }, 'sold 3 pelts')],
    ['earned 200 gp', coins({ gp: '200' }, 'earned')],
  ])('%s is coins with a name', (line, find) => {
    expect(findsOffered(line)).toEqual([find])
  })
})

describe("a game's own coins are known by id and by name", () => {
  test.each([
    ['300', 'c'],
    ['300c', 'c'],
    ['300 coins', 'c'],
    ['300 silver', 'c'],
    ['300 silver coins', 'c'],
    ['300 silver pieces', 'sp'],
    ['300 sp', 'sp'],
    ['300 gold', 'gp'],
  ])('where the standard is the silver coin, %s is in %s', (line, coin) => {
    expect(findsOffered(line, silverGame)).toEqual([coins({ [coin]: '300' })])
  })

  test('crowns and pence are money, but a crown with a price is a thing', () => {
    expect(findsOffered('12 crowns 6 pence', crownGame)).toEqual([coins({ cr: '12', d: '6' })])
    expect(findsOffered('a gold crown worth 500', crownGame)).toEqual([
      { ...item(1, 'gold crown'), price: { cr: '500' } },
    ])
  })
})

describe("an item keeps the GM's words, with its quantity and the price of one", () => {
  test.each([
    ['3 gems (50gp each)', item(3, 'gems', '50')],
    ['3 gems, 100 gp total', item(3, 'gems', '100/3')],
    ['3 gems worth a total of 150 gp', item(3, 'gems', '50')],
    ['3 gems @ 50gp = 150gp', item(3, 'gems', '50')],
    ['3 50gp gems', item(3, 'gems', '50')],
    ['gems\t3\t50 gp each', item(3, 'gems', '50')],
    ['ruby\t1\t500', item(1, 'ruby', '500')],
    ['ruby worth 500', item(1, 'ruby', '500')],
    ['**Ruby** – 500 gp', item(1, 'Ruby', '500')],
    ['Gem 2: 50 gp', item(1, 'Gem 2', '50')],
    ['• 2 × silver goblets @ 50gp', item(2, 'silver goblets', '50')],
    ['two rubies, 100 gp apiece', item(2, 'rubies', '100')],
    ['a pair of earrings worth 100 gp', item(1, 'pair of earrings', '100')],
    ['a pair of boots worth 10 gp', item(1, 'pair of boots', '10')],
    ['10 lb of saffron, 15 gp per lb', item(10, '10 lb of saffron', '15')],
    ['10 lb silver ingot worth 50gp', item(1, '10 lb silver ingot', '50')],
    ['bag of 12 gems, 10 gp each', item(12, 'bag of gems', '10')],
    ['3 gold coins worth 10 gp each', item(3, 'gold coins', '10')],
    ['2 gold and silver rings 40 gp each', item(2, 'gold and silver rings', '40')],
    ['Ring with a ruby and 2 pearls, 500 gp', item(1, 'Ring with a ruby and 2 pearls', '500')],
    ['ruby (worth 50 gp, chipped)', item(1, 'ruby (chipped)', '50')],
    ['“Whisper”, elven dagger, 300 gp', item(1, '“Whisper”, elven dagger', '300')],
    ['half plate 750 gp', item(1, 'half plate', '750')],
    ['500 gp in gems', item(1, 'gems', '500')],
    ['400gp worth of furs and salt', item(1, 'furs and salt', '400')],
    ['odd-looking silver coin (10gp)', item(1, 'odd-looking silver coin', '10')],
    ['Found 3 gems worth 50 gp each', item(3, 'gems', '50')],
    ['got 2 rubies 100gp total', item(2, 'rubies', '50')],
    ['idol, can be sold for 90 gp', item(1, 'idol', '90')],
    ['sword +1 500 gp', item(1, 'sword +1', '500', true)],
    ['Lost crown 500 gp', item(1, 'Lost crown', '500')],
  ])('%s', (line, find) => {
    expect(findsOffered(line)).toEqual([find])
  })
})

describe('an item with no price is not yet valued', () => {
  test.each([
    ['Bronze Idols x6', item(6, 'Bronze Idols')],
    ['Rope, silk (50 feet) x3', item(3, 'Rope, silk (50 feet)')],
    ['+1 battleaxe', item(1, '+1 battleaxe', null, true)],
    ['20 +1 bolts', item(20, '+1 bolts', null, true)],
    ['Healing draught (2d4+2)', item(1, 'Healing draught (2d4+2)')],
    ['several gold chains', item(1, 'several gold chains')],
    ['a dozen arrows', item(12, 'arrows')],
    ['looted 6 shortswords', item(6, 'shortswords')],
    ['Room 4: 2 keys', item(2, 'keys')],
    ['spellbook: 12 spells', item(1, 'spellbook: 12 spells')],
    ['2 rings with 3 stones', item(2, 'rings with 3 stones')],
    ['2h sword', item(1, '2h sword')],
    ['Torches (6)', item(6, 'Torches')],
    ["10' pole", item(1, "10' pole")],
    ['key to room 12', item(1, 'key to room 12')],
    ['spellbook (levels 1-3)', item(1, 'spellbook (levels 1-3)')],
    ['sword +1, +3 vs undead', item(1, 'sword +1, +3 vs undead', null, true)],
  ])('%s', (line, find) => {
    expect(findsOffered(line)).toEqual([find])
  })
})

describe('a line that plainly lists several things gives each', () => {
  test.each([
    ['300 gp and a ruby worth 50 gp', [coins({ gp: '300' }), item(1, 'ruby', '50')]],
    [
      '120 gp, 3 gems (50gp each), potion of healing',
      [coins({ gp: '120' }), item(3, 'gems', '50'), item(1, 'potion of healing', null, true)],
    ],
    ['sword and 50 gp', [item(1, 'sword'), coins({ gp: '50' })]],
    ['ruby worth 50 gp, 200 sp', [item(1, 'ruby', '50'), coins({ sp: '200' })]],
    ['Coffer (100 gp) containing 300 gp', [item(1, 'Coffer', '100'), coins({ gp: '300' })]],
  ])('%s', (line, finds) => {
    expect(findsOffered(line)).toEqual(finds)
  })
})

describe('only what is plainly magic is marked so', () => {
  test.each([
    'potion of healing',
    'Scroll of Fireball',
    'wand',
    'ring of protection',
    'magic sword',
    'ring (magic)',
  ])('%s is', (line) => {
    expect(findsOffered(line)[0].magic).toBe(true)
  })
  test.each([
    'ring of gold',
    'scroll case',
    'empty potion bottle',
    'non-magic sword',
    'cloak of ermine',
    'wand (not magic)',
  ])('%s is not', (line) => {
    expect(findsOffered(line)[0].magic).toBe(false)
  })
})

describe('a line is never guessed at', () => {
  test.each([
    'hand axe (x4) 6 gp',
    '1.200 gp',
    '5 - 20gp',
    '100 gp per party member',
    '',
    '-50 gp',
    '50+ gp',
    '1.5m gp',
    '1,23,4 gp',
    '1/0 gp',
    '2000000000 gp',
    '2000000 arrows',
    '0 arrows',
    '0.001 gp',
    '300 coins',
    '50 xp',
    'up to 500 gp',
    '100 gp each',
    'Total: 500 gp',
    'half of 300 gp',
    'ruby worth 50 zorkmids',
    '2 gems (50gp, 100gp)',
    '3 gems 50gp each (200 gp total)',
    'several gems 50 gp each',
    'sword and shield 50gp each',
    'a map of sector 7',
    '500 gold necklace',
    '30 gp 2 daggers',
    'painting worth 500 gp, or 100 gp if damaged',
    'painting 500 gp, 100 gp if torn',
    'reward 50 gp each',
    '100 gp - 10%',
    'ruby 100 gp + 10%',
    'spent 50 gp on ale',
    '50 gp owed',
    'paid the guide 10 gp',
    'we bought rope for 1 gp',
    'rubies 50 gp each',
    '200 gp each from the mayor',
    'Treasure: 3 gems, 200 gp',
  ])('"%s" asks', (line) => {
    expect(read(line).sure).toBe(false)
  })

  test.each([
    ['1.200 gp', ['1,200 gp', '1.20 gp']],
    ['5 - 20gp', ['5 gp', '20 gp']],
    ['hand axe (x4) 6 gp', ['4 hand axe worth 6 gp each', 'hand axe x4 worth 6 gp in all']],
    ['ruby 500', ['ruby worth 500 gp']],
    ['2 100gp gems', ['2 gems worth 100 gp each']],
    ['2 urns 1.200 gp', ['2 urns worth 1,200 gp each', '2 urns worth 1.20 gp each']],
    ['5 gems 10 gp each 2 opals 50 gp each', ['5 gems worth 10 gp each\n2 opals worth 50 gp each']],
    ['paid 50 gp', ['50 gp ("paid"), lost']],
    ['gem 50/100 gp', ['gem worth 50 gp', 'gem worth 100 gp']],
    ['Sunfang 900 gp', ['Sunfang (not magic) worth 900 gp', 'Sunfang (magic) worth 900 gp']],
  ])('%s offers each meaning', (line, readings) => {
    expect(read(line).readings).toEqual(readings)
  })

  test('a question names the cause and the remedy', () => {
    expect(read('1.200 gp').question).toBe(
      '"1.200 gp" could be 1.2 or 1,200. Write 1200 gp or 1.2 gp.',
    )
  })
})

describe('a find is written as a GM would write it', () => {
  test.each([
    [coins({ sp: '5', gp: '1200' }), '1,200 gp 5 sp'],
    [coins({ cp: '3000' }, 'Coffer'), 'Coffer of 3,000 cp'],
    [item(3, 'gems', '100/3'), '3 gems worth 100/3 gp each'],
    [item(1, 'ring', null, true), 'ring (magic)'],
    [item(2, '3 keys and a lock'), '2x "3 keys and a lock"'],
  ])('%j', (find, line) => {
    expect(writeTreasure({ rules: oswr }, find)).toBe(line)
  })
})
