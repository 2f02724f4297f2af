// Sheets made with the games' own libraries. Each figure is worked out from the game's text.
import { describe, expect, test } from 'vitest'
import { bx, oswr, srd5e } from '../../support/rulesets.ts'
import { withAnn } from './outfitted.ts'

function wearing(rules, gear: string[], { classId = 'fighter', levels = 1, ...abilities } = {}) {
  const ann = withAnn(rules, { classId, level: levels, opening: { abilities } })
  for (const name of gear) ann.give(`1x "${name}"`, 'worn')
  return ann
}

const attacks = (ann) =>
  ann.sheet().attacks.map(({ name, toHit, damage }) => [name, toHit.text, damage.text])

describe('a 5e monk', () => {
  const monk = (levels, gear) => wearing(srd5e, gear, { classId: 'monk', levels, str: 10, dex: 16 })

  test('strikes with DEX and the martial arts die, unarmed or with a monk weapon', () => {
    expect(attacks(monk(5, ['Quarterstaff', 'Club', 'Greatclub', 'Dart']))).toEqual([
      ['Quarterstaff', '+6', '1d6+3 / 1d8+3'],
      ['Club', '+6', '1d6+3'],
      ['Greatclub', '+3', '1d8'],
      ['Dart', '+6', '1d4+3'],
      ['Unarmed strike', '+6', '1d6+3'],
    ])
    expect(attacks(monk(17, ['Spear']))[0]).toEqual(['Spear', '+9', '1d10+3'])
  })

  test('loses that with a shield', () => {
    expect(attacks(monk(1, ['Club', 'Shield']))).toEqual([['Club', '+2', '1d4']])
  })

  test('is proficient in every save from level 14', () => {
    const wis = (levels) => monk(levels, []).sheet().saves[4].value
    expect([wis(13), wis(14)]).toEqual([0, 5])
  })
})

test.each([
  [5, 16, 0],
  [6, 16, 3],
  [6, 8, 1],
])('a paladin of level %i with CHA %i adds %i to every save', (levels, cha, bonus) => {
  const { saves } = wearing(srd5e, [], { classId: 'paladin', levels, cha }).sheet()
  expect(saves[1].value).toBe(bonus)
})

describe('an item that gives a score', () => {
  test('moves what hangs on the ability, and the sheet says so', () => {
    const ann = wearing(srd5e, ['Mace', 'Gauntlets of Ogre Power'], { str: 10 })
    expect(attacks(ann)).toEqual([['Mace', '+6', '1d6+4']])
    expect(ann.sheet().load.capacity.value).toBe(19 * 15)
    expect(ann.sheet().cautions).toEqual(['STR counts as 19 with Gauntlets of Ogre Power'])
  })

  test('does nothing for someone who is stronger', () => {
    const ann = wearing(srd5e, ['Mace', 'Gauntlets of Ogre Power'], { str: 20 })
    expect(attacks(ann)).toEqual([['Mace', '+7', '1d6+5']])
  })

  test('is not given away to players who take it for something else', () => {
    const ann = wearing(bx, ['Mace'], { str: 13 })
    ann.run('treasury.editItem', { id: ann.give('ring', 'worn'), trueName: 'Ring of Weakness' })
    expect(attacks(ann)).toEqual([['Mace', '−3', '1d6−3']])
    expect(ann.believed().attacks[0].toHit.value).toBe(1)
    expect(JSON.stringify(ann.believed())).not.toContain('Weakness')
  })
})

test('in B/X, gauntlets of ogre power carry 1,400 coins at full speed', () => {
  const ann = wearing(bx, ['Gauntlets of Ogre Power'])
  const speedWith = (amount) => {
    ann.act('play.overrule', { key: 'load', how: 'to', amount })
    return ann.sheet().speed.value
  }
  expect([1400, 1401, 2600, 2601].map(speedWith)).toEqual([120, 90, 30, 0])
})

test('attacks follow a THAC0 that is overruled', () => {
  const ann = wearing(bx, ['Sword'], { str: 13 })
  ann.act('play.overrule', { key: 'thac0', how: 'to', amount: 16 })
  expect(attacks(ann)).toEqual([['Sword', '+4', '1d8+1']])
})

describe('a find as it is commonly written', () => {
  test.each([
    ['suit of chain mail', 14],
    ['cursed shield -2', 10 + 1 - 2],
    ['chain+1', 15],
    ['magic leather armour +2', 14],
    ['plate +1 of the Sun', 19],
    ['Tam’s shield', 11],
    ['toy shield', 10],
  ])('%s gives AC %i in OSwR', (name, ac) => {
    expect(wearing(oswr, [name]).sheet().ac.value).toBe(ac)
  })

  test.each([
    [bx, 'ring of protection', 9 - 1],
    [bx, 'ring of protection +2', 9 - 2],
    [bx, 'ring of protection -1', 9 + 1],
    [srd5e, 'ring of protection +1', 10 + 1],
  ])('a ring protects by the bonus in its name (%#)', (rules, name, ac) => {
    expect(wearing(rules, [name]).sheet().ac.value).toBe(ac)
  })

  test('a weapon keeps its first bonus, whatever follows', () => {
    const ann = wearing(bx, ['Heirloom'])
    const [{ id }] = ann.sheet().gear
    ann.run('treasury.editItem', { id, name: 'sword +1, +3 vs trolls' })
    expect(attacks(ann)).toEqual([['sword +1, +3 vs trolls', '+1', '1d8+1']])
  })
})

test('the GM is told when a weapon has no figures by the name that players know', () => {
  const ann = wearing(bx, ['old sword'])
  const [{ id }] = ann.sheet().gear
  ann.run('treasury.editItem', { id, trueName: 'Sword +1' })
  expect(ann.sheet().gear[0].isBlankToPlayers).toBe(true)
  expect(ann.believed().gear[0].isBlankToPlayers).toBe(false)
  ann.run('gear.countAs', { id, countsAs: 'Sword', trueCountsAs: '' })
  expect(ann.sheet().gear[0].isBlankToPlayers).toBe(false)
})

test.each([
  ['OSwR', oswr, '25 gems', 0],
  ['OSwR', oswr, '2 rubies', 0],
  ['OSwR', oswr, 'Ring of the Eel (magic)', 0],
  ['OSwR', oswr, 'gem-encrusted helm', 1],
  ['B/X', bx, '25 gems', 25],
  ['B/X', bx, 'scroll of web', 1],
  ['B/X', bx, '2 necklaces', 20],
])('in %s, what fits in a palm weighs little (%#)', (_, rules, what, load) => {
  const ann = withAnn(rules)
  ann.give(what)
  expect(ann.sheet().load.carried.value).toBe(load)
})

test('mithral armour asks no strength of its wearer', () => {
  const speedIn = (armour) => wearing(srd5e, [armour], { str: 10 }).sheet().speed.value
  expect([speedIn('Plate Armor'), speedIn('Mithral Armor (Plate)')]).toEqual([20, 30])
})
