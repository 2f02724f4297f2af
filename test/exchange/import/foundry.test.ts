import { expect, test } from 'vitest'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { appraisalOf } from '../../../src/campaign/treasury/appraisal.ts'
import { importer } from '../../support/importing.ts'
import { srd5e } from '../../support/rulesets.ts'

const classItem = (name, hitDice, value) => ({
  _id: name,
  name,
  type: 'class',
  system: {
    levels: Object.keys(value).length,
    hitDice,
    advancement: [{ type: 'HitPoints', value }],
  },
})
const MIRA = {
  name: 'Mira',
  type: 'character',
  system: {
    abilities: { con: { value: 14 } },
    attributes: { hp: { value: 3, max: null } },
    details: { originalClass: 'Fighter', xp: { value: 0 } },
    currency: { gp: 7, sp: 0 },
  },
  items: [
    classItem('Wizard', 'd6', { 1: 'avg' }),
    classItem('Fighter', 'd10', { 1: 'max', 2: 3 }),
    {
      name: 'Dart',
      type: 'weapon',
      system: { quantity: 20, price: { value: 5, denomination: 'cp' } },
    },
    { name: 'Shield of Faith', type: 'spell', system: {} },
  ],
}

test('a Foundry character brings classes, hit points, coin and gear, and names what is left out', async () => {
  const { bring, run, member, worth } = importer(srd5e)
  const { cautions } = await bring({ 'mira.json': JSON.stringify(MIRA) })
  expect(run('party.list')).toMatchObject([
    { name: 'Mira', level: 3, xp: 900, classText: expect.stringMatching(/^Fighter 2/) },
  ])
  // 10, 3 and 4 on the dice, and 2 a level for CON.
  expect([member(1).hp, worth()]).toEqual([23, 8])
  expect(cautions.join()).toContain('Shield of Faith')
})

test('a Foundry actor with no class is refused with the cause', async () => {
  const { problems } = await importer(srd5e).bring({
    'a.json': JSON.stringify({ ...MIRA, items: [] }),
  })
  expect(problems).toEqual([expect.stringContaining('It has no class')])
})

const feat = (name, key, value, effect = {}, system = {}) => ({
  _id: name,
  name,
  type: 'feat',
  system,
  effects: [
    { name, transfer: true, changes: [{ key: `system.${key}`, mode: 2, value }], ...effect },
  ],
})

async function miraWith(items, changes = {}) {
  const table = importer(srd5e)
  const mira = { ...MIRA, items: [...MIRA.items, ...items], ...changes }
  return { ...table, ...(await table.bring({ 'mira.json': JSON.stringify(mira) })) }
}

test('coin in containers arrives, and coin that the game lacks is named', async () => {
  const pouch = (currency) => ({ name: 'Pouch', type: 'container', system: { currency } })
  const { purseOf, cautions } = await miraWith([pouch({ gp: 30, sp: 4 }), pouch({ gp: 5, zz: 9 })])
  expect(purseOf(1)).toEqual({ gp: 7 + 30 + 5, sp: 4 })
  expect(cautions.join()).toContain('9 zz is left out')
})

const [LEVEL, OVERALL] = ['attributes.hp.bonuses.level', 'attributes.hp.bonuses.overall']
const CON_19 = { changes: [{ key: 'system.abilities.con.value', mode: 4, value: '19' }] }

test.each([
  ['2 a level', feat('Tough', LEVEL, '+2'), 23 + 2 * 3],
  ["a class's levels", feat('Scales', OVERALL, '2 * @classes.fighter.levels + 1'), 23 + 5],
  ['a higher CON', feat('Amulet', '', '', CON_19), 23 + 2 * 3],
  ['nothing if it is off', feat('Tough', LEVEL, '2', { disabled: true }), 23],
  ['nothing if it wears off', feat('Aid', OVERALL, '5', { duration: { seconds: 60 } }), 23],
  ['nothing if it is for a target', feat('Aid', OVERALL, '5', { transfer: false }), 23],
  ['nothing if it is not worn', feat('Amulet', '', '', CON_19, { equipped: false }), 23],
  ['nothing if not attuned', feat('Amulet', '', '', CON_19, { attunement: 'required' }), 23],
])('an effect adds to hit points: %s', async (_, item, hp) => {
  expect((await miraWith([item])).member(1).hp).toBe(hp)
})

test("an item's effect that was copied to the actor counts once", async () => {
  const tough = feat('Tough', LEVEL, '2')
  const effects = [{ ...tough.effects[0], origin: 'Actor.x.Item.Tough' }]
  expect((await miraWith([tough], { effects })).member(1).hp).toBe(29)
})

test('hit points that cannot be worked out are taken from the file, with a caution', async () => {
  const system = { ...MIRA.system, attributes: { hp: { value: 31, max: null } } }
  const { member, cautions } = await miraWith([feat('Boon', OVERALL, 'floor(@prof)')], { system })
  expect(member(1).hp).toBe(31)
  expect(cautions.join()).toMatch(/Boon \("floor\(@prof\)"\) is left out.*account for only 23/)
})

test('players know an unidentified item by its other name, and not its worth or its magic', async () => {
  const unknown = (name, known) => ({
    name,
    type: 'weapon',
    system: {
      quantity: 1,
      identified: false,
      unidentified: { name: known },
      properties: ['mgc'],
      price: { value: 5000, denomination: 'gp' },
    },
  })
  const { campaign } = await miraWith([unknown('Flame Tongue', 'Warm sword'), unknown('Vorpal')])
  const known = audienceOf(campaign, 'players').campaign.store.all('SELECT * FROM item')
  expect(known.slice(1)).toMatchObject([
    { name: 'Warm sword', magic: 0 },
    { name: 'Unidentified weapon', magic: 0 },
  ])
  expect(JSON.stringify(known)).not.toMatch(/Flame|Vorpal|5000|is magic/)
  expect(appraisalOf(campaign, { id: 2 })).toMatchObject({
    trueName: 'Flame Tongue',
    trueValue: '5,000 gp',
  })
})
