import { expect, test } from 'vitest'
import { quickAward } from '../../src/rules/awards/quick.ts'
import { houseRuled, srd5e } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const FIXED = { 'hp.way': 'fixed' }
const numbers = (row) => row.split(/\s+/).map(Number)

test('each level has its XP, and proficiency rises at 5, 9, 13 and 17', () => {
  const table =
    numbers(`0 300 900 2700 6500 14000 23000 34000 48000 64000 85000 100000 120000 140000 165000
    195000 225000 265000 305000 355000`)
  const { join, xpOf, factsOf } = newTable(srd5e)
  const ids = table.map((_, n) => join('Ann', { level: n + 1 }))
  expect(xpOf(...ids)).toEqual(table)
  expect(ids.map((id) => factsOf(id)['Proficiency bonus']).join('')).toBe(
    '+2'.repeat(4) + '+3'.repeat(4) + '+4'.repeat(4) + '+5'.repeat(4) + '+6'.repeat(4),
  )
})

test('each challenge rating has its XP', () => {
  const table =
    numbers(`10 25 50 100 200 450 700 1100 1800 2300 2900 3900 5000 5900 7200 8400 10000 11500 13000
    15000 18000 20000 22000 25000 33000 41000 50000 62000 75000 90000 105000 120000 135000 155000`)
  const ratings = ['0', '1/8', '1/4', '1/2', ...Array.from({ length: 30 }, (_, n) => n + 1)]
  expect(
    ratings.map((cr) => quickAward(srd5e, { pcs: 1, foes: [`beast CR ${cr}`] }).foeXp),
  ).toEqual(table)
})

test('foes are divided evenly, and treasure gives no XP', () => {
  expect(
    quickAward(srd5e, { pcs: 4, foes: ['3x wolf CR 1/4'], loot: ['1 pp, 2 ep'] }),
  ).toMatchObject({ treasureValue: 11, totalXp: 150, perPc: 37 })
})

test.each([
  [12, 7, ['barbarian']],
  [10, 6, ['fighter', 'paladin', 'ranger']],
  [8, 5, ['bard', 'cleric', 'druid', 'monk', 'rogue', 'warlock']],
  [6, 4, ['sorcerer', 'wizard']],
])('a d%i gives its maximum at level 1, then a fixed %i, for %j', (die, fixed, classes) => {
  const { join, levelUp, member } = newTable(srd5e)
  for (const classId of classes) {
    const id = join('Ann', { classId, opening: { xp: 300 } })
    levelUp(id, FIXED)
    expect(member(id).hp).toBe(die + fixed)
  }
})

test.each([
  ['wizard', [4, 8, 12, 16, 19]],
  ['fighter', [4, 6, 8, 12, 14, 16, 19]],
  ['rogue', [4, 8, 10, 12, 16, 19]],
])('a %s improves abilities at class levels %j', (classId, levels) => {
  const { join, questionsOf } = newTable(srd5e)
  const improves = (level) =>
    questionsOf(join('Ann', { classId, level: level - 1, opening: { xp: 355_000 } })).some((q) =>
      q.key.includes('improvement'),
    )
  expect(Array.from({ length: 19 }, (_, n) => n + 2).filter(improves)).toEqual(levels)
})

test.each([null, 30])(
  'a change in CON applies to every past level, with opening HP of %s',
  (hp) => {
    const { join, levelUp, member } = newTable(srd5e)
    const id = join('Ann', {
      classId: 'wizard',
      level: 3,
      opening: { hp, xp: 2700, abilities: { con: 12 } },
    })
    const before = hp ?? 6 + 4 + 4 + 3
    expect(member(id).hp).toBe(before)
    levelUp(id, { ...FIXED, 'improvement.ability': 'con', 'improvement.ability-2': 'con' })
    expect(member(id).hp).toBe(before + 3 + (4 + 2))
  },
)

test('a level gives at least 1 HP', () => {
  const { join, levelUp, member } = newTable(srd5e)
  const id = join('Ann', { classId: 'wizard', opening: { xp: 300, abilities: { con: 4 } } })
  levelUp(id, { 'hp.roll.1d6': [2] })
  expect(member(id).hp).toBe(3 + 1)
})

test('no score passes 20, and a feat may be taken instead', () => {
  const { join, levelUp, member } = newTable(srd5e)
  const id = join('Ann', { level: 3, opening: { xp: 2700, abilities: { str: 19 } } })
  expect(() =>
    levelUp(id, { ...FIXED, 'improvement.ability': 'str', 'improvement.ability-2': 'str' }),
  ).toThrow('STR cannot pass 20')
  levelUp(id, { 'improvement.way': 'pick', 'improvement.1': 'grappler' })
  expect(member(id).sheet).toMatchObject({ picks: [{ entries: [{ name: 'Grappler' }] }] })
  expect(member(id).sheet.abilities[0].value).toBe(19)
})

test('a new class needs 13 in the primary abilities of the old and the new', () => {
  const { join, questionsOf } = newTable(srd5e)
  const why = (abilities, wanted) =>
    questionsOf(
      join('Ann', { classId: 'fighter', opening: { xp: 300, abilities } }),
    )[0].choices.find((c) => c.id === wanted).illegal
  expect(why({ dex: 13, int: 13 }, 'wizard')).toBeUndefined()
  expect(why({ int: 13 }, 'wizard')).toBe('To multiclass, a Fighter needs STR 13 or DEX 13.')
  expect(why({ dex: 13 }, 'monk')).toBe('To multiclass, a Monk needs DEX 13 and WIS 13.')
})

test('with the house rule, milestones take the place of XP', () => {
  const { join, play, member } = newTable(
    houseRuled(srd5e, ({ advancement }) => (advancement.by = 'milestones')),
  )
  const id = join('Ann')
  play({ foes: ['dragon CR 17'] })
  expect(member(id)).toMatchObject({ xp: 0, levelsWaiting: 0 })
  play({ milestone: 'The lair' })
  expect(member(id).levelsWaiting).toBe(1)
})

test('an improvement cannot be given up for a feat when none is left to take', () => {
  const { run, join, levelUp, questionsOf } = newTable(srd5e)
  const decisions = { answers: { '4.improvement.way': 'pick', '4.improvement.1': 'grappler' } }
  const id = join('Ann', { level: 7, opening: { xp: 34000, decisions } })
  expect(() => levelUp(id, { ...FIXED, 'improvement.way': 'pick' })).toThrow('Still to answer')
  expect(questionsOf(id).find(({ key }) => key === 'improvement.1')).toMatchObject({
    optional: false,
    hint: expect.stringContaining('Raise abilities'),
  })
  run('rules.saveOption', { listId: 'feats', name: 'Alert' })
  levelUp(id, { 'improvement.1': 'alert' })
})
