import { expect, test } from 'vitest'
import { takeAnyLevel } from '../support/random-play.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const first = (choices) => choices[0]

function withRules(game, settings) {
  const table = newTable(game)
  for (const [id, value] of Object.entries(settings)) table.run('rules.set', { id, value })
  return table
}

// A B/X Fighter needs 2,000 XP for level 2, and 2,000 more for level 3.
test.each([
  ['kept', 3999],
  ['spent', 3999],
  ['reset', 5000],
])('with XP %s, one level at most still lets 5,000 XP earn one', (value, xp) => {
  const { join, play, member } = withRules(bx, { 'xp-on-level': value })
  const id = join('Aldric', { classId: 'fighter' })
  play({ loot: ['5000 gp'] })
  expect(member(id)).toMatchObject({ xp, levelsWaiting: 1 })
})

test('one level at most counts from the level held, even if XP never earned it', () => {
  const { run, join, play, member } = newTable(bx)
  const id = join('Aldric', { classId: 'fighter', level: 3 })
  run('party.adjustXp', { id, xp: -4000, reason: 'A curse' })
  play({ loot: ['8000 gp'] })
  expect(member(id)).toMatchObject({ xp: 8000, levelsWaiting: 1 })
})

test('a milestone gives a level after one whose own milestone was unticked', () => {
  const { run, join, play, member } = newTable(cosmic)
  const characterId = join('Vega')
  const sessionId = play({ milestone: 'The gate' })
  takeAnyLevel(run, characterId, first)
  run('awards.setShare', { sessionId, characterId, xp: 0 })
  play({ milestone: 'The throne' })
  expect(member(characterId)).toMatchObject({ level: 2, levelsWaiting: 1 })
})

test('a milestone gives a level after one taken by XP, with milestones from the start', () => {
  const { run, join, play, member } = newTable(srd5e)
  const id = join('Mira')
  play({ foes: ['ogre 450 xp'] })
  takeAnyLevel(run, id, first)
  run('rules.set', { id: 'levels-by', value: 'milestones', from: 'start' })
  play({ milestone: 'The throne' })
  expect(member(id)).toMatchObject({ level: 2, levelsWaiting: 1 })
})

test('the absent’s share of the XP gives them no milestone', () => {
  const table = withRules(srd5e, { 'absent-share': '1/2', 'levels-by': 'milestones' })
  const ids = [table.join('Mira'), table.join('Absent')]
  table.play({ attendees: [ids[0]], milestone: 'The gate' })
  expect(ids.map((id) => table.member(id).levelsWaiting)).toEqual([1, 0])
})

test('whether retainers level at a milestone is a rule that is on show', () => {
  const { run, join, play, member } = withRules(guild, { 'levels-by': 'milestones' })
  const id = join('Porter', { role: 'retainer' })
  play({ attendees: [id], milestone: 'The gate' })
  expect(member(id).levelsWaiting).toBe(0)
  run('rules.set', { id: 'retainer-levels', value: 'true', from: 'start' })
  expect(member(id).levelsWaiting).toBe(1)
})

test('treasure that earns by carousing earns the XP set for each coin', () => {
  const { run, join, xpOf } = withRules(oswr, { 'xp-per-coin': '2', carousing: 'caroused' })
  const characterId = join('Aldric', { coins: '40' })
  const job = { kind: 'carousing', sum: '40 gp', placeId: 'village' }
  run('downtime.begin', { characterId, job })
  expect(xpOf(characterId)).toEqual([80])
})

test('carousing is not offered by a rule that treasure without XP has hidden', () => {
  const { run } = withRules(guild, { carousing: 'caroused', 'xp-per-coin': '0' })
  expect(run('downtime.offers').carousing).toBeNull()
})

test.each([
  ['½', '1/2'],
  ['1½', '3/2'],
  ['1 1/2', '3/2'],
  ['.5', '0.5'],
])('a house rule takes %s as a share', (typed, kept) => {
  expect(withRules(oswr, { 'absent-share': typed }).campaign.rules.awards.absentShare).toBe(kept)
})
