import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bx, cosmic, guild, oswr, srd5e } from '../../support/rulesets.ts'
import { figures } from './outfit.ts'

const texts = (all) => Object.fromEntries(all.map(({ label, text }) => [label, text]))
const attacks = ({ attacks }) =>
  attacks.map(({ name, toHit, damage }) => [name, toHit.text, damage.text])
const slots = ({ pools }) =>
  Object.fromEntries(
    pools.map(({ id, tiers }) => [
      id,
      tiers.map(({ tier, slots }) => `${tier}:${slots.value}`).join(' '),
    ]),
  )

describe('armour class', () => {
  test.each([
    [3, [], 10 + 3],
    [3, ['leather'], 12 + 3],
    [3, ['chain mail', 'shield'], 14 + 2 + 1],
    [-2, ['Chain'], 14 - 2],
    [-2, ['Plate'], 18],
    [0, ['+1 chain mail', 'shield -1', 'ring of warding'], 15 + 0 + 1],
    [0, ['Leather', 'Plate'], 18],
    [0, ['Ring of Warding', 'ring of warding'], 11],
  ])('with DEX %i in %j is %i', (dex, worn, ac) => {
    expect(figures(oswr, { fighter: 1 }, { abilities: { dex }, worn }).ac.value).toBe(ac)
  })

  test('owes nothing to what is only carried', () => {
    expect(figures(oswr, { fighter: 1 }, { carried: ['Plate', 'Ring of Warding'] }).ac.value).toBe(
      10,
    )
  })

  test('descends in B/X, with the ascending figure beside it', () => {
    const { ac } = figures(bx, { fighter: 1 }, { abilities: { dex: 13 }, worn: ['Mail', 'Shield'] })
    expect([ac.text, ac.lines.map(({ amount }) => amount)]).toEqual(['3 [16]', [5, -1, -1]])
  })

  test("takes a barbarian's CON with a shield, and a monk's WIS only without", () => {
    const abilities = { dex: 14, con: 16, wis: 16 }
    const acOf = (id, worn) => figures(srd5e, { [id]: 1 }, { abilities, worn }).ac.value
    expect([acOf('barbarian', ['Shield']), acOf('monk', []), acOf('monk', ['Shield'])]).toEqual([
      16, 15, 13,
    ])
    expect(acOf('barbarian', ['Leather'])).toBe(14)
  })
})

describe('attacks', () => {
  const carried = ['Sword', 'Bow', 'Dagger', 'Rope']

  test('in OSwR add proficiency where the class has it, and no DEX to the damage of a missile', () => {
    expect(
      attacks(figures(oswr, { expert: 5 }, { abilities: { str: 1, dex: 3 }, carried })),
    ).toEqual([
      ['Sword', '+4', '1d6+2 / 1d8+1'],
      ['Bow', '+3', '1d8'],
      ['Dagger', '+6', '1d4+3'],
      ['Dagger, thrown', '+6', '1d4'],
    ])
  })

  test('in 5e add DEX to the damage of a missile', () => {
    expect(
      attacks(figures(srd5e, { fighter: 1 }, { abilities: { str: 8, dex: 16 }, carried })),
    ).toEqual([
      ['Sword', '+1', '1d6 / 1d8−1'],
      ['Bow', '+5', '1d8+3'],
      ['Dagger', '+5', '1d4+3'],
    ])
  })

  test("in B/X go by the class's table, and a halfling shoots better", () => {
    const halfling = figures(bx, { halfling: 4 }, { abilities: { str: 16 }, carried: ['Dagger'] })
    expect(halfling.thac0.text).toBe('17 [+2]')
    expect(attacks(halfling)).toEqual([
      ['Dagger', '+4', '1d4+2'],
      ['Dagger, thrown', '+3', '1d4'],
    ])
  })

  test('count a magic bonus, by the name or by the library, and leave out what is stowed', () => {
    const fighter = figures(
      oswr,
      { fighter: 1 },
      { carried: ['mace +1', 'Sunfang'], stowed: ['Bow'] },
    )
    expect(attacks(fighter)).toEqual([
      ['mace +1', '+3', '1d6+1'],
      ['Sunfang', '+4', '1d6+3 / 1d8+2'],
    ])
  })

  test('are not guessed from part of a name', () => {
    expect(figures(oswr, { fighter: 1 }, { carried: ['toy sword'] }).attacks).toEqual([])
  })
})

test.each([
  [oswr, 'cleric', ['hallowed'], ['Mace', 'Chain', 'Shield'], ['Sword']],
  [oswr, 'expert', ['armor-proficiency'], ['Chain'], ['Shield']],
  [oswr, 'magic-user', ['armor-proficiency'], [], ['Chain']],
  [bx, 'thief', [], ['Leather', 'Bow'], ['Shield']],
  [bx, 'dwarf', [], ['Sword', 'Plate', 'Shield'], ['Bow']],
  [bx, 'magic-user', [], ['Dagger'], ['Mace', 'Leather']],
  [srd5e, 'wizard', [], ['Dagger'], ['Sword', 'Shield']],
])('gear that a class may not use is pointed out (%#)', (rules, id, picks, allowed, others) => {
  const { cautions } = figures(rules, { [id]: 1 }, { picks, worn: [...allowed, ...others] })
  expect(cautions).toEqual(others.map((name) => `Not trained to use ${name}`))
})

describe('saves', () => {
  test('add proficiency for each class in OSwR, and only for the first in 5e', () => {
    const inOswr = texts(
      figures(oswr, { fighter: 2, expert: 1 }, { abilities: { str: 1, wis: -1 } }).saves,
    )
    expect(inOswr).toMatchObject({ STR: '+3', DEX: '+2', WIS: '−1' })
    expect(texts(figures(srd5e, { fighter: 2, rogue: 3 }).saves)).toMatchObject({
      STR: '+3',
      DEX: '+0',
    })
  })

  test('are targets in B/X, which a ring lowers', () => {
    const targets = (levels, worn = []) =>
      figures(bx, levels, { worn }).saves.map(({ value }) => value)
    expect(targets({ dwarf: 3 })).toEqual([8, 9, 10, 13, 12])
    expect(targets({ dwarf: 4 }, ['Ring of Warding'])).toEqual([5, 6, 7, 9, 9])
  })
})

describe('load and speed', () => {
  test('in OSwR count a slot for each bundle begun and each 100 coins', () => {
    const { load } = figures(
      oswr,
      { fighter: 1 },
      {
        abilities: { str: 2 },
        picks: ['strong-back'],
        coins: 250,
        worn: ['Plate', 'Backpack'],
        carried: [[7, 'torches'], 'stone head'],
        stowed: ['Chain'],
      },
    )
    expect([load.carried.value, load.capacity.value]).toEqual([2 + 2 + 1 + 2, 10 + 2 + 5 + 10])
  })

  test.each([
    [1000, 'Normal'],
    [1100, 'Slow'],
    [2100, 'Immobile'],
  ])('with 10 slots and %i coins is %s', (coins, speed) => {
    expect(figures(oswr, { fighter: 1 }, { coins }).speed.text).toBe(speed)
  })

  test('drop a step in armour that needs more strength', () => {
    expect(
      figures(oswr, { fighter: 1 }, { worn: ['Plate'], picks: ['fleet-of-foot'] }).speed.text,
    ).toBe('Normal')
  })

  test.each([
    [120, '90′ (30′)'],
    [121, '60′ (20′)'],
    [1121, '0′ (0′)'],
  ])('in B/X with 400 of armour, 80 of gear and %i coins is %s', (coins, speed) => {
    expect(
      figures(bx, { fighter: 1 }, { coins, worn: ['Mail'], carried: [[3, 'Rope']] }).speed.text,
    ).toBe(speed)
  })

  test('in 5e lose 10 feet in armour that needs more strength, unless a dwarf wears it', () => {
    const speedOf = (picks) =>
      figures(srd5e, { cleric: 1 }, { picks, worn: ['Splint'] }).speed.value
    expect([speedOf([]), speedOf(['hill-dwarf'])]).toEqual([20, 25])
  })

  test("take only the latest of a monk's bonuses", () => {
    expect(figures(srd5e, { monk: 6 }).speed.value).toBe(45)
  })
})

describe('casting', () => {
  test('in OSwR prepares level and ability, from the list of the oath', () => {
    const druid = figures(oswr, { cleric: 3 }, { abilities: { wis: 2 }, picks: ['druidic'] })
    const [{ list, save, attack, limits }] = druid.casters
    expect([list, save.value, attack.text, limits.prepared.value]).toEqual(['druidic', 12, '+4', 5])
    expect(slots(druid)).toEqual({ cleric: '1:4 2:2' })
  })

  test('begins at level 2 for a B/X cleric', () => {
    expect([1, 2].map((cleric) => slots(figures(bx, { cleric })))).toEqual([{}, { cleric: '1:1' }])
  })

  test("in 5e combines classes' slots, but for a warlock's", () => {
    expect(slots(figures(srd5e, { paladin: 5 }))).toEqual({ paladin: '1:4 2:2' })
    expect(slots(figures(srd5e, { paladin: 5, wizard: 3, warlock: 3 }))).toEqual({
      combined: '1:4 2:3 3:2',
      warlock: '2:2',
    })
  })
})

test("a thief's chances and what follows from an ability are read from their tables", () => {
  const thief = figures(bx, { thief: 4 }, { abilities: { str: 17, cha: 5 } })
  expect(texts(thief.byClass)).toMatchObject({ 'Open locks': '30%', 'Hear noise': '3-in-6' })
  expect(texts(thief.byAbility)).toMatchObject({ 'Open doors': '4-in-6', Retainers: '2' })
})

test.each([guild, cosmic])('$name has no such figures', (rules) => {
  const all = figures(rules, { [rules.classes[0].id]: 1 }, { worn: ['Plate'], carried: ['Sword'] })
  expect(Object.values(all).flat().filter(Boolean)).toEqual([])
})

test('every figure is the sum of its lines, has a key of its own, and can be overruled', async () => {
  const within = (value) =>
    value?.lines
      ? [value]
      : value && typeof value === 'object'
        ? Object.values(value).flatMap(within)
        : []
  const things = fc.subarray([
    'Plate',
    'Chain +1',
    'Shield',
    'Dagger',
    'Bow',
    'Sunfang',
    'Backpack',
    'Ring of Warding',
  ])
  const game = fc.constantFrom(oswr, bx, srd5e)
  await fc.assert(
    fc.property(
      game,
      fc.nat(),
      fc.nat(7),
      things,
      things,
      fc.nat(3000),
      (rules, n, level, worn, carried, coins) => {
        const levels = { [rules.classes[n % rules.classes.length].id]: level + 1 }
        const all = within(figures(rules, levels, { worn, carried, coins }))
        expect(new Set(all.map(({ key }) => key)).size).toBe(all.length)
        for (const { value, lines } of all)
          expect(lines.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(value)
        const { key, value } = all[n % all.length]
        const overruled = (how) =>
          within(
            figures(rules, levels, {
              worn,
              carried,
              coins,
              overrulings: [{ key, how, amount: 3, why: '' }],
            }),
          ).find((each) => each.key === key)
        expect([overruled('to').value, overruled('by').value]).toEqual([3, value + 3])
      },
    ),
  )
})
