import { expect, test } from 'vitest'
import { guild, houseRuled } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const SECOND = { 'hp.roll.2d8': [2, 2], 'talent.1': 'riposte', 'cloak.colour': '#9b1c24' }

test.each([
  [1, 0, 'Greenhorn'],
  [2, 200, 'Employee'],
  [3, 400, 'Professional'],
  [4, 800, 'Expert'],
  [5, 1600, 'Veteran'],
  [6, 3200, 'Master Delver'],
])('level %i starts at %i XP, as a %s with as many Hit Dice', (level, xp, title) => {
  const { join, member, factsOf } = newTable(guild)
  const id = join('Pell', { level })
  expect([member(id).xp, member(id).title, factsOf(id)['Hit Dice']]).toEqual([
    xp,
    title,
    `${level}d8`,
  ])
  // A talent at each even level, and the cloak at 2.
  expect(member(id).openPicks).toBe(Math.floor(level / 2) + Number(level >= 2))
})

test('coin is split among the PCs who came back; foes, magic and hirelings take no part', () => {
  const { join, play, xpOf } = newTable(guild)
  const ids = [join('Pell'), join('Quill'), join('Rook'), join('Porter', { role: 'retainer' })]
  play({ loot: ['300 coins', '+1 spear worth 900 c'], foes: ['ogre 4 HD'], died: [ids[2]] })
  expect(xpOf(...ids)).toEqual([150, 150, 0, 0])
})

test("another game's coins are totalled in gold, and each gold piece is 1 c and 1 XP", () => {
  const { join, play, xpOf, purseOf } = newTable(guild)
  const id = join('Pell')
  play({ loot: ['10 pp, 20 gp, 30 ep, 400 sp, 550 cp'] })
  expect([xpOf(id), purseOf(id)]).toEqual([[50 + 20 + 15 + 40 + 5], { c: 130, sp: 5 }])
})

test('silver is sp only when written as sp or silver pieces', () => {
  const { join, play, xpOf } = newTable(guild)
  const id = join('Pell')
  play({ loot: ['100 silver coins', '100 silver pieces'] })
  expect(xpOf(id)).toEqual([110])
})

test.each([
  [[4, 5], 9],
  [[3, 4], 8],
  [[2, 2], 8],
])('from 7 HP, a roll of %j gives %i', (faces, hp) => {
  const { join, levelUp, member } = newTable(guild)
  const id = join('Pell', { opening: { hp: 7, xp: 200 } })
  levelUp(id, { ...SECOND, 'hp.roll.2d8': faces })
  expect(member(id).hp).toBe(hp)
})

test('undoing a level takes back its HP, talent and cloak, but not the XP', () => {
  const { join, levelUp, member, run } = newTable(guild)
  const id = join('Pell', { opening: { hp: 5, xp: 200 } })
  levelUp(id, SECOND)
  expect(member(id)).toMatchObject({
    hp: 6,
    colour: { text: 'Crimson' },
    sheet: { picks: [{ entries: [{ name: 'Riposte' }] }] },
  })
  run('history.undo')
  expect(member(id)).toMatchObject({ hp: 5, xp: 200, colour: null, sheet: { picks: [] } })
})

test('expeditions are counted from the log, but XP alone gives the level', () => {
  const { join, play, levelUp, member, factsOf } = newTable(guild)
  const id = join('Pell')
  play({ afield: true, venture: 'dangerous' })
  play({ loot: ['400 c'] })
  play({ venture: 'none' })
  play({ attendees: [join('Quill')] })
  expect(factsOf(id).Expeditions).toBe('1 (1 dangerous)')
  levelUp(id, SECOND)
  expect(factsOf(id)['Towards Professional']).toBe('0 of 2 expeditions survived since Employee')
  expect(member(id).levelsWaiting).toBe(1)
})

test('with the house rule, a title also waits for its expeditions', () => {
  const rules = houseRuled(guild, ({ advancement }) => (advancement.expeditionsRequired = true))
  const { join, play, run, member } = newTable(rules)
  const id = join('Pell', { level: 3, opening: { xp: 3200 } })
  play()
  expect(() => run('levels.draft', { characterId: id })).toThrow(
    '0 of 1 dangerous expedition survived since Professional',
  )
  play({ venture: 'dangerous' })
  expect(member(id).levelsWaiting).toBe(1)
})

test('with the carousing house rule, treasure earns nothing on coming home', () => {
  const { join, play, xpOf } = newTable(
    houseRuled(guild, ({ awards }) => (awards.treasureXpWhen = 'caroused')),
  )
  const id = join('Pell')
  play({ loot: ['400 c'] })
  expect(xpOf(id)).toEqual([0])
})

test("a retainer can be someone's apprentice", () => {
  const { join, run, member } = newTable(guild)
  const [employerId, id] = [join('Pell'), join('Sprat', { role: 'retainer' })]
  run('party.setRole', { id, role: 'retainer', employerId, apprentice: true })
  expect(member(id)).toMatchObject({ apprentice: true, employer: 'Pell' })
})

test('a drain is previewed as it falls, and the level is rolled afresh when it is won back', () => {
  const { join, run, levelUp, member, questionsOf } = newTable(guild)
  const characterId = join('Pell', { opening: { xp: 250, hp: 3 } })
  levelUp(characterId, SECOND)
  const preview = run('levels.previewDrain', { characterId })
  expect(preview).toMatchObject({
    xp: 0,
    after: { title: 'Greenhorn', colour: null, hp: { total: 3 } },
  })
  run('levels.drain', { characterId })
  expect(member(characterId).sheet).toEqual(preview.after)
  run('party.adjustXp', { id: characterId, xp: 200, reason: 'Restored' })
  expect(questionsOf(characterId).find(({ kind }) => kind === 'roll').answer).toBeUndefined()
})

test("a talent's HP come on top of the dice, and the level's step adds up to the sheet", () => {
  const { run, join, levelUp, member, questionsOf } = newTable(guild)
  run('rules.saveOption', { listId: 'blade', name: 'Hardy', hpPerLevel: 2 })
  const id = join('Pell', { opening: { hp: 7, xp: 400 } })
  levelUp(id, { ...SECOND, 'talent.1': 'hardy' })
  expect(member(id).story.at(-1).details).toContain('+4 HP (Hardy)')
  expect(member(id).hp).toBe(7 + 1 + 2 * 2)
  expect(questionsOf(id).find(({ kind }) => kind === 'roll').hint).toMatch(
    'Their 12 HP are 8 without Hardy. A roll above 8 replaces those',
  )
  levelUp(id, { 'hp.roll.3d8': [3, 3, 4] })
  expect(member(id).hp).toBe(10 + 2 * 3)
  expect(
    member(id)
      .story.at(-1)
      .details.filter((gain) => gain.includes('HP')),
  ).toEqual(['+2 HP (rolled 10 on 3d8, beating 8)', '+2 HP (Hardy)'])
})

test('a level added above the last title keeps that title', () => {
  const { run, join, member } = newTable(guild)
  run('rules.setXpTable', { xp: [200, 400, 800, 1600, 3200, 6400] })
  expect(member(join('Pell', { level: 7 })).title).toBe('Master Delver')
  expect(run('rules.book').tables.levels.rows[6]).toContain('Master Delver')
})
