// Each expected figure is the book's.
import { expect, test } from 'vitest'
import { shippedLibrary } from '../../src/campaign/library/shipped.ts'
import { foeXp } from '../../src/rules/awards/foe-xp.ts'
import { identify } from '../../src/rules/figures/kit.ts'
import { readRating } from '../../src/rules/lines/foes/ratings.ts'
import { bx, oswr, srd5e } from '../support/rulesets.ts'

const entry = (game, kind, name) => shippedLibrary(game)(kind).named(name)

const routineOf = ({ attacks }) =>
  attacks
    .map(({ or, count, name, damage }) =>
      [or && 'or', count, name, damage].filter(Boolean).join(' '),
    )
    .join(', ')

test.each([
  ['oswr', 'bugbears', 90, '12', '12', '1 Morningstar 1d8, or 1 Spear 1d8'],
  ['oswr', 'giant ants', 10, '16', '4', '1 Bite 1d6'],
  ['oswr', 'kobolds', 5, '12', '2', '1 Dagger 1d4, or 1 Sling 1d4'],
  ['oswr', 'red dragon', 810, '18', '36', '2 Claws 1d6, 1 Bite 3d6, or 1 Breath 6d6'],
  ['oswr', 'ancient red dragon', 1210, '18', '44', '2 Claws 1d6, 1 Bite 3d6, or 1 Breath 8d6'],
  ['oswr', 'treant (9 HD)', 810, '17', '36', '2 Strikes 3d6'],
  ['bx', 'bugbears', 50, '5 [14]', '14 (3d8+1)', '1 Weapon 2d4'],
  ['bx', 'giant ants', 125, '3 [16]', '18 (4d8)', '1 Bite 2d6'],
  ['bx', 'rats', 5, '9 [10]', '1', '1 Bite per pack 1d6'],
  ['bx', 'red dragon', 2300, '-1 [20]', '45 (10d8)', '2 Claw 1d8, 1 Bite 4d8, or 1 Breath'],
  ['bx', 'dragon turtle', 9000, '-2 [21]', '135 (30d8)', '2 Claw 1d8, 1 Bite 1d6×10, or 1 Breath'],
  ['bx', 'hydra (7 HD)', 450, '5 [14]', '56', '7 Bite 1d10'],
  ['bx', 'greater fire elemental', 2300, '-2 [21]', '72 (16d8)', '1 Blow 3d8'],
  ['bx', 'goblin king', 35, '6 [13]', '15', '1 Weapon 1d6+1'],
  ['srd5e', 'bugbears', 200, '16', '27 (5d8+5)', '1 Morningstar 2d8+2, or 1 Javelin 2d6+2'],
  ['srd5e', 'trolls', 1800, '15', '84 (8d10+40)', '1 Bite 1d6+4, 2 Claw 2d6+4'],
  ['srd5e', 'knight', 700, '18', '52 (8d8+16)', '2 Greatsword 2d6+3, or 1 Heavy Crossbow 1d10'],
  ['srd5e', 'frog', 0, '11', '1 (1d4-1)', ''],
  [
    'srd5e',
    'red dragon',
    18000,
    '19',
    '256 (19d12+133)',
    '1 Bite 2d10+8, 2 Claw 2d6+8, or 1 Tail 2d8+8, or 1 Fire Breath 18d6',
  ],
])('in %s, "%s" is worth %i XP, with AC %s and HP %s', (game, name, xp, ac, hp, routine) => {
  const rules = { oswr, bx, srd5e }[game]
  const monster = entry(game, 'monsters', name)
  expect(foeXp(rules, readRating(rules, monster.rating).meaning)).toBe(xp)
  expect([monster.ac, monster.hp, routineOf(monster)]).toEqual([ac, hp, routine])
})

test.each([
  ['oswr', 'monsters', 'troll', { movement: 'Normal', saves: '+3', morale: 10 }],
  ['oswr', 'gear', 'chain mail', { price: '60 gp', ac: 14, mostBonus: 2, strength: -1, load: 1 }],
  ['oswr', 'gear', 'plate', { price: '300 gp', ac: 18, mostBonus: 0, strength: 1, load: 2 }],
  ['oswr', 'gear', 'long sword', { price: '10 gp', damage: '1d6', twoHanded: '1d8' }],
  ['oswr', 'gear', 'torches', { price: '1 gp', bundle: 6, load: 1 }],
  ['oswr', 'gear', 'backpack', { effects: { capacity: 10 } }],
  ['oswr', 'spells', 'dispel magic', { tiers: { 'magic-user': 3, cleric: 4, druidic: 4 } }],
  ['oswr', 'spells', 'fireball', { range: 'Far (120 ft)', dice: '1d6 per level' }],
  ['oswr', 'magic', 'potion of greater healing', { facts: { Heals: '2d6+2' } }],
  ['bx', 'monsters', 'ghouls', { saves: 'D12 W13 P14 B15 S16 (2)', morale: 9, treasure: 'B' }],
  [
    'bx',
    'monsters',
    'hellhound (7* HD)',
    { saves: 'D8 W9 P10 B10 S12 (7)', facts: { THAC0: '13 [+6]' } },
  ],
  ['bx', 'gear', 'plate', { price: '60 gp', ac: 16, load: 500 }],
  ['bx', 'gear', 'longbow', { price: '40 gp', melee: false, range: '70′/140′/210′' }],
  ['bx', 'gear', 'bolts', { price: '10 gp', bundle: 30, load: '0' }],
  ['bx', 'gear', 'mule', { price: '30 gp', facts: { Carries: '2,000 coins' } }],
  ['bx', 'spells', 'light', { duration: 'Cleric: 12 turns; Magic-user: 6 turns +1 per level' }],
  ['bx', 'spells', 'sleep', { range: '240′', duration: '4d4 turns', dice: '2d8' }],
  ['bx', 'magic', 'ring of protection', { effects: { ac: 1, saves: 1 } }],
  ['bx', 'magic', 'sword +1, +3 vs undead', { base: 'Sword', bonus: 1 }],
  ['bx', 'magic', 'chainmail +2', { base: 'Chainmail', bonus: 2, load: 200 }],
  ['srd5e', 'monsters', 'mule', { saves: 'STR +2, DEX +0, CON +1, INT −4, WIS +0, CHA −3' }],
  ['srd5e', 'gear', 'plate', { price: '1,500 gp', ac: 18, mostBonus: 0, strength: 15, load: 65 }],
  ['srd5e', 'gear', 'half plate', { price: '750 gp', ac: 15, mostBonus: 2 }],
  ['srd5e', 'gear', 'shield', { kind: 'shield', ac: 2 }],
  ['srd5e', 'gear', 'dagger', { damage: '1d4', finesse: true, range: '20/60 ft' }],
  ['srd5e', 'gear', 'arrows', { price: '1 gp', bundle: 20, load: 1 }],
  [
    'srd5e',
    'spells',
    'fireball',
    { tiers: { sorcerer: 3, wizard: 3 }, range: '150 ft', dice: '8d6' },
  ],
  [
    'srd5e',
    'spells',
    'bless',
    { tiers: { cleric: 1, paladin: 1 }, duration: 'Concentration, up to 1 minute' },
  ],
  ['srd5e', 'magic', 'dwarven plate', { base: 'Plate Armor', bonus: 2 }],
  ['srd5e', 'magic', 'cloak of protection', { effects: { ac: 1, saves: 1 } }],
])('in the %s %s, "%s" has %j', (game, kind, name, figures) => {
  const load = 'load' in figures ? { load: String(figures.load) } : {}
  expect(entry(game, kind, name)).toMatchObject({ ...figures, ...load })
})

test.each([
  ['oswr', 'cleric', 50],
  ['oswr', 'magic-user', 72],
  ['oswr', 'druidic', 43],
  ['bx', 'cleric', 34],
  ['bx', 'magic-user', 72],
])('the %s %s list has the %i spells of its index', (game, list, count) => {
  const spells = shippedLibrary(game)('spells').all
  expect(spells.filter(({ tiers }) => list in tiers)).toHaveLength(count)
})

test('enchanted armor in B/X weighs half, and cursed armor does not', () => {
  const loadOf = (name) => identify(shippedLibrary('bx'), { name }).load
  expect(['plate', 'plate mail +1', 'plate +1', 'plate mail -1'].map(loadOf)).toEqual([
    '500',
    '250',
    '250',
    '500',
  ])
})

test('a spell that only a domain or a circle grants is not on the list of the class', () => {
  const listsOf = (name) => Object.keys(entry('srd5e', 'spells', name).tiers)
  expect(listsOf('burning hands')).toEqual(['sorcerer', 'wizard'])
  expect(listsOf('misty step')).toEqual(['sorcerer', 'warlock', 'wizard'])
})
