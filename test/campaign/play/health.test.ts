import { expect, test } from 'vitest'
import { cosmic } from '../../support/rulesets.ts'
import { withAnn } from './outfitted.ts'

function wounded() {
  const ann = withAnn(cosmic)
  const hp = () => ann.sheet().hp.current.value
  const change = (how, amount) => (ann.act('play.changeHp', { how, amount }), hp())
  change('by', -7)
  return { ...ann, hp, change }
}

test('current hit points follow a correction of the maximum', () => {
  const { run, id, hp, sheet } = wounded()
  expect(hp()).toBe(13)
  const opening = { classes: [{ id: 'vanguard', levels: 1 }], hp: 25 }
  run('party.correctOpening', { id, opening, coins: '' })
  expect(hp()).toBe(18)
  expect(sheet().hp.current.lines.at(-1)).toEqual({ amount: -7, why: 'Wounds' })
})

test('damage stops at 0 and healing at the maximum, but a figure can be set above it', () => {
  const { change } = wounded()
  expect([change('by', -50), change('by', 5), change('by', 50)]).toEqual([0, 5, 20])
  expect([change('to', 26), change('by', 3), change('by', -2)]).toEqual([26, 26, 24])
})

test('only a full rest heals', () => {
  const { run, id, hp } = wounded()
  run('play.rest', { characterIds: [id] })
  expect(hp()).toBe(13)
  run('play.rest', { characterIds: [id], full: true })
  expect(hp()).toBe(20)
})

test('a fight begins with the wounds on the sheet', () => {
  const { run } = wounded()
  const { id } = run('prep.add', { kind: 'encounter', title: 'Ambush' })
  run('plannedFoes.add', { partId: id, text: '2 pirates' })
  run('fight.start', { id })
  const ann = run('fight.get', { id }).combatants.find(({ name }) => name === 'Ann')
  expect(ann).toMatchObject({ maxHp: 20, damage: 7 })
})
