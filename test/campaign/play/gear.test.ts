import { describe, expect, test } from 'vitest'
import { placeItem } from '../../../src/campaign/play/gear.ts'
import { learnSpell } from '../../../src/campaign/play/spells.ts'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { cosmic, oswr, srd5e } from '../../support/rulesets.ts'
import { withAnn } from './outfitted.ts'

test('armor counts only while it is worn, and weighs nothing once stowed', () => {
  const { give, act, sheet } = withAnn()
  const itemId = give('Chain mail')
  const figures = () => [sheet().ac.value, sheet().load.carried.value]
  expect(figures()).toEqual([10, 1])
  act('gear.place', { itemId, place: 'worn' })
  expect(figures()).toEqual([14, 1])
  act('gear.place', { itemId, place: 'stowed' })
  expect(figures()).toEqual([10, 0])
})

test('gear goes with its handover, and is worn again if that is undone', () => {
  const { give, act, sheet, run, member, id } = withAnn()
  const itemId = give('Shield', 'worn')
  run('treasury.handOver', { from: member(id).accountId, to: FUND, itemId })
  expect(sheet()).toMatchObject({ gear: [], ac: { value: 10 } })
  expect(() => act('gear.place', { itemId, place: 'worn' })).toThrow('Ann does not have Shield')
  run('history.undo')
  expect(sheet().ac.value).toBe(11)
})

test('100 coins fill a slot, and nobody carries more than they own', () => {
  const { act, sheet } = withAnn(oswr, { coins: '450 gp' })
  const loadWith = (coins) => (act('gear.carryCoins', { coins }), sheet().load.carried.value)
  expect([300, 9000, 0, null].map(loadWith)).toEqual([3, 4, 0, 1])
})

test('an item counts as an entry of the library, and as nothing else', () => {
  const { give, run, sheet } = withAnn()
  const id = give('Heirloom', 'worn')
  expect(() => run('gear.countAs', { id, countsAs: 'Aegis' })).toThrow('no gear or magic item')
  run('gear.countAs', { id, countsAs: 'Shield +2' })
  expect(sheet().ac.lines.at(-1)).toEqual({ amount: 3, why: 'Heirloom' })
})

describe('an item with a true name', () => {
  const acs = ({ sheet, believed }) => [sheet().ac.value, believed().ac.value]

  test('is what it truly is for the GM, and what it seems for players, until it is revealed', () => {
    const ann = withAnn()
    const id = ann.give('Shield', 'worn')
    const before = ann.believed()
    ann.run('treasury.editItem', { id, trueName: 'Shield +2' })
    expect(ann.sheet().gear[0]).toMatchObject({ name: 'Shield +2', knownAs: 'Shield' })
    expect(acs(ann)).toEqual([13, 11])
    expect(ann.believed()).toEqual(before)
    ann.run('treasury.editItem', { id, revealName: true })
    expect(acs(ann)).toEqual([13, 13])
  })

  test('is still a shield if the library lacks that name, revealed or not', () => {
    const ann = withAnn()
    const id = ann.give('Shield', 'worn')
    ann.run('treasury.editItem', { id, trueName: 'Aegis' })
    expect(acs(ann)).toEqual([11, 11])
    ann.run('treasury.editItem', { id, revealName: true })
    expect(acs(ann)).toEqual([11, 11])
  })

  test('keeps what it truly counts as from players', () => {
    const ann = withAnn()
    const id = ann.give('Shield', 'worn')
    const truly = () => ann.run('gear.countAs', { id, trueCountsAs: 'Shield +3' })
    expect(truly).toThrow('Give Shield a true name first')
    ann.run('treasury.editItem', { id, trueName: 'Aegis' })
    truly()
    expect(acs(ann)).toEqual([14, 11])
    ann.run('treasury.editItem', { id, revealName: true })
    expect(acs(ann)).toEqual([14, 14])
  })

  test('takes what it counts as into hiding when it is disguised', () => {
    const ann = withAnn()
    const id = ann.give('Heirloom', 'worn')
    ann.run('gear.countAs', { id, countsAs: 'Shield +3' })
    ann.run('treasury.editItem', { id, name: 'Shield', trueName: 'Heirloom' })
    expect(acs(ann)).toEqual([14, 11])
  })
})

test('an overruling moves with the figure or replaces it, and players never learn why', () => {
  const { act, give, sheet, believed } = withAnn()
  act('play.overrule', { key: 'ac', how: 'by', amount: -2, why: 'The curse' })
  give('Shield', 'worn')
  expect(sheet().ac).toMatchObject({ value: 9, overruled: true })
  expect(believed().ac.lines.at(-1)).toEqual({ amount: -2, why: "The GM's word" })
  act('play.overrule', { key: 'ac', how: 'to', amount: 17 })
  expect(sheet().ac.value).toBe(17)
  act('play.followRules', { key: 'ac' })
  expect(sheet().ac).toMatchObject({ value: 11, overruled: false })
  expect(() => act('play.overrule', { key: 'luck', how: 'to', amount: 1 })).toThrow(
    'no such figure',
  )
})

test('a second class that brings no saves lists none', () => {
  const classes = ['cleric', 'wizard'].map((id) => ({ id, levels: 1 }))
  const { factsOf, id } = withAnn(srd5e, { opening: { classes } })
  expect(factsOf(id).Saves).toBe('WIS, CHA')
})

test('a game has only the figures that it has rules for', () => {
  expect(withAnn(cosmic).sheet()).toMatchObject({
    ...{ ac: null, speed: null, load: null, saves: [], casters: [], hasSpells: false },
    hp: { name: 'Health', most: 20 },
  })
})

test('another command can place an item and prepare a spell, as one undo step', () => {
  const { campaign, id: characterId, give, sheet, run } = withAnn(oswr, { classId: 'cleric' })
  const itemId = give('Shield')
  const before = sheet()
  campaign.change(() => {
    placeItem(campaign, { characterId, itemId, place: 'worn' })
    learnSpell(campaign, { characterId, name: 'Light', prepared: 1 })
  })
  expect(sheet()).toMatchObject({ ac: { value: 11 }, casters: [{ counts: { prepared: 1 } }] })
  run('history.undo')
  expect(sheet()).toEqual(before)
})
