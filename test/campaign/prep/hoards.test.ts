import { expect, test } from 'vitest'
import { bx, oswr, srd5e } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

function planning(rules, kind = 'parcel') {
  const table = newTable(rules)
  const { id: partId } = table.run('prep.add', { kind })
  return {
    ...table,
    read: (text) => table.run('plannedLoot.read', { partId, text })[0],
    add: (text, what = 'plannedLoot') => table.run(`${what}.add`, { partId, text }).ids,
    part: () => table.run('prep.get', {}).waiting[0],
  }
}

test('the largest hoard is 1,500 dice of gold and eight magic items, as one step', () => {
  const { add, part, run } = planning(oswr)
  add('hoard 19')
  const [gold, ...magic] = part().loot
  expect(gold.value.value).toBeGreaterThan(7500)
  expect(gold.value.value).toBeLessThan(9000)
  expect(magic.reduce((count, { quantity, magic }) => count + quantity * magic, 0)).toBe(8)
  expect(gold.typed).toBe('hoard 19')
  run('history.undo')
  expect(part().loot).toEqual([])
})

test('every hoard gives lines that can be found as they stand', () => {
  const { add, part, run, join } = planning(bx)
  join('Ann')
  add([...'ABCDEFGHIJKLMNOPQRSTUV'].map((type) => `hoard ${type}`).join('\n'))
  add('hoard N x40\nhoard O x40')
  const { id, value, loot } = part()
  run('prep.use', { id })
  const logged = run('sessions.get', { id: 1 }).loot
  expect(logged).toHaveLength(loot.length)
  expect(logged.reduce((sum, find) => sum + (find.value?.value ?? 0), 0)).toBeCloseTo(value.value)
})

test('several of a type make one heap', () => {
  const { add, part } = planning(bx)
  add('Hoard s x100')
  expect(part().loot).toHaveLength(1)
  expect(part().value.value).toBeGreaterThan(400)
  expect(part().value.value).toBeLessThan(600)
})

test('a hoard that comes to nothing adds nothing', () => {
  const { add, campaign } = planning(bx)
  campaign.environment.random = () => 0.99
  expect(add('hoard C')).toEqual([])
})

test.each([
  [bx, 'hoard Z', 'Give A, B'],
  [oswr, 'hoard C', 'Give a dungeon level'],
  [srd5e, 'hoard 3', 'no treasure tables'],
])('a hoard that the game lacks is asked about (%#)', (rules, line, words) => {
  const { read, add } = planning(rules)
  expect(read(line)).toMatchObject({ sure: false, question: expect.stringContaining(words) })
  expect(() => add(line)).toThrow(words)
})

test.each([
  // Four characters of level 3 can meet 700 XP.
  ['ogre CR 2', 'Easy', 450 / 700],
  ['owlbear CR 3', 'Fair', 1],
  ['8 goblins CR 1/4', 'Fair', (400 * 2) / 700],
  ['2 ogres CR 2', 'Hard', (900 * 1.3) / 700],
  ['troll CR 5', 'Deadly', 1800 / 700],
])('%s is %s for four active characters of level 3', (line, word, ratio) => {
  const { add, part, join, run } = planning(srd5e, 'encounter')
  const [away] = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => join(name, { level: 3 }))
  run('party.setStatus', { id: away, status: 'away' })
  add(line, 'plannedFoes')
  expect(part().difficulty).toMatchObject({ word, ratio: expect.closeTo(ratio, 2) })
})

test('an encounter has no difficulty in a game of Hit Dice', () => {
  const { add, part, join } = planning(bx, 'encounter')
  join('Ann')
  add('ogre 4+1 HD', 'plannedFoes')
  expect(part().difficulty).toBeNull()
})
