import { describe, expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

const FIXED = { 'hp.way': 'fixed' }

/** A character with XP enough for every level. */
function veteran(classId, opening = {}) {
  const table = newTable()
  const id = table.join('Aldric', {
    classId,
    coins: '2000 gp',
    opening: { xp: 375_000, ...opening },
  })
  const sheet = () => table.member(id).sheet
  return {
    ...table,
    id,
    sheet,
    up: (answers) => table.levelUp(id, { ...FIXED, ...answers }),
    answer: (key, answer, overrule) =>
      table.run('levels.answer', { characterId: id, key, answer, overrule }),
    draft: () => table.run('levels.draft', { characterId: id }),
    facts: () => table.factsOf(id),
    picks: (heading) => sheet().picks.find((group) => group.heading === heading)?.entries ?? [],
  }
}

const choicesOf = (draft, key) =>
  draft.pages.flatMap((page) => page.questions).find((q) => q.key === key).choices
const choiceOf = (draft, key, id) => choicesOf(draft, key).find((choice) => choice.id === id)

test('Aldric, Fighter at levels 1–2 and Magic-User at 3–5, is as the rules work him out', () => {
  const answers = { '1.fighter-starting-feats.1': 'rage', '1.fighter-starting-feats.2': 'feint' }
  const { up, run, id, sheet, facts, picks } = veteran('fighter', { decisions: { answers } })
  up({ 'general-feat.1': 'linguist' })
  run('levels.train', { characterId: id, optionId: 'linguist' })
  up({ 'class.id': 'magic-user' })
  up({ 'general-feat.1': 'alchemist', 'ability.ability': 'int' })
  up({})

  expect(sheet().classText).toBe('Fighter 2 / Magic-User 3')
  expect(facts()).toEqual({
    'Proficiency bonus': '+3',
    'Hit Dice': '2d8 + 3d4',
    'Arcane tier': '2',
    'Arcane slots': '4 / 2',
    Saves: 'STR, CON, INT, WIS',
    Weapons: 'light, medium, heavy',
    Armor: 'light, medium, heavy, shields',
  })
  expect(picks('Fighter feats')).toHaveLength(2)
  expect(picks('General feats').map((feat) => feat.trained)).toEqual([true, false])
  // The Fighter's starting boost and the one increase; a second class brings no boost.
  expect(sheet().abilities.map((ability) => ability.value)).toEqual([1, 0, 0, 1, 0, 0])
  expect(sheet().cautions).toEqual(['Cannot cast arcane spells in armor'])
  expect(sheet().hp.total).toBe(8 + 4 + 2 + 2 + 2)
})

describe('classes', () => {
  const joinedAs = (...classes) =>
    veteran('fighter', { classes: classes.map(([id, levels]) => ({ id, levels })) })

  test('the bonus goes by total level and the tier by class level', () => {
    expect(joinedAs(['fighter', 4], ['magic-user', 1]).facts()).toMatchObject({
      'Proficiency bonus': '+3',
      'Arcane tier': '1',
      'Hit Dice': '4d8 + 1d4',
    })
  })

  test('tiers of two casting classes never combine', () => {
    expect(joinedAs(['magic-user', 2], ['cleric', 3]).facts()).toMatchObject({
      'Divine tier': '2',
      'Arcane tier': '1',
    })
  })

  test.each([
    [1, 0, '+2', '2'],
    [2, 1500, '+2', '3'],
    [3, 4500, '+2', '4 / 2'],
    [4, 9000, '+2', '4 / 3'],
    [5, 18_000, '+3', '4 / 3 / 2'],
    [6, 36_000, '+3', '4 / 3 / 3'],
    [7, 60_000, '+3', '4 / 3 / 3 / 1'],
    [8, 100_000, '+3', '4 / 3 / 3 / 2'],
    [9, 150_000, '+4', '4 / 3 / 3 / 3 / 1'],
    [10, 225_000, '+4', '4 / 3 / 3 / 3 / 2'],
    [11, 300_000, '+4', '4 / 3 / 3 / 3 / 2 / 1'],
    [12, 375_000, '+4', '4 / 3 / 3 / 3 / 2 / 2'],
  ])('level %i starts at %i XP, with a bonus of %s and slots %s', (levels, xp, bonus, slots) => {
    const { member, id, facts } = veteran('cleric', {
      classes: [{ id: 'cleric', levels }],
      xp: null,
    })
    expect(member(id).xp).toBe(xp)
    expect(facts()).toMatchObject({ 'Proficiency bonus': bonus, 'Divine slots': slots })
  })

  test('the class changes only at odd levels, unless the GM overrules it on the record', () => {
    const { answer, draft, up, member, id } = veteran('fighter')
    answer('class.id', 'expert')
    expect(() => up({ 'general-feat.1': 'tough' })).toThrow('only at level 3, 5, 7, 9 or 11')
    answer('class.id', 'expert', 'Raised by thieves')
    expect(draft().complete).toBe(true)
    up({})
    expect(member(id).classText).toBe('Fighter 1 / Expert 1')
    expect(member(id).story.at(-1).overrules).toEqual(['Raised by thieves'])
  })

  test('a first Cleric level asks for the oath, which brings its own arms', () => {
    const { up, facts } = veteran('magic-user')
    up({ 'general-feat.1': 'tough' })
    expect(() => up({ 'class.id': 'cleric' })).toThrow('Still to answer: Oath')
    up({ 'oath.1': 'druidic' })
    expect(facts()).toMatchObject({ Armor: 'light, wooden shields', Saves: 'INT, WIS, CHA' })
  })

  test('a later class gives one feat, not its starting six', () => {
    const { up, answer, draft } = veteran('fighter')
    up({ 'general-feat.1': 'tough' })
    answer('class.id', 'expert')
    expect(draft().pages.map((page) => [page.id, page.questions.length])).toEqual([
      ['class', 1],
      ['expert-feat', 1],
      ['hp', 2],
    ])
    expect(choicesOf(draft(), 'expert-feat.1')).toHaveLength(18 + 41)
  })

  test.each([
    ['fighter', 2],
    ['expert', 6],
    ['cleric', 1],
    ['magic-user', 0],
  ])('a new %s has an ancestry and %i more picks to make', (classId, picks) => {
    const { member, id } = veteran(classId)
    expect(member(id).openPicks).toBe(1 + picks)
  })
})

describe('feats', () => {
  test('a feat cannot be taken twice unless it says so, nor before its prerequisite', () => {
    const answers = {
      '1.expert-starting-feats.1': 'keen-senses',
      '1.expert-starting-feats.2': 'brawler',
    }
    const draft = veteran('expert', { decisions: { answers } }).draft()
    const why = (id) => choiceOf(draft, 'general-feat.1', id).illegal
    expect([why('keen-senses'), why('stunning-strike')]).toEqual([undefined, undefined])
    expect(why('brawler')).toBe('Brawler is already taken.')
    expect(why('lucky')).toBe('Lucky needs Halfling.')
  })

  test('a character cannot join with an illegal pick', () => {
    const answers = { '1.expert-starting-feats.1': 'beast-bond' }
    expect(() => veteran('expert', { decisions: { answers } })).toThrow('needs Animal Companion')
  })

  test('Martial Adept opens a Fighter feat', () => {
    const { up, picks } = veteran('magic-user')
    expect(() => up({ 'general-feat.1': 'martial-adept' })).toThrow('Still to answer: General feat')
    up({ 'general-feat.1.martial-adept': 'duelist' })
    expect(picks('Fighter feats')).toMatchObject([{ name: 'Duelist' }])
  })

  test('Tough adds 2 HP for every level, past ones too, once it is trained for 500 gp', () => {
    const { up, run, id, sheet, purseOf } = veteran('cleric')
    up({ 'general-feat.1': 'tough' })
    expect(sheet().hp.total).toBe(6 + 3)
    run('levels.train', { characterId: id, optionId: 'tough' })
    up({})
    expect([sheet().hp.total, purseOf(id)]).toEqual([6 + 3 + 3 + 2 * 3, { gp: 1500 }])
    expect(() => run('levels.train', { characterId: id, optionId: 'tough' })).toThrow(
      'no Tough waiting',
    )
  })

  test('training that the purse cannot cover is refused with the shortfall', () => {
    const { join, levelUp, run, member } = newTable()
    const id = join('Wick', { coins: '120 gp', opening: { xp: 1500 } })
    levelUp(id, { ...FIXED, 'general-feat.1': 'tough' })
    expect(() => run('levels.train', { characterId: id, optionId: 'tough' })).toThrow(
      '380 gp short',
    )
    expect(member(id).hp).toBe(12)
  })

  test('Armored Caster lifts the ban on casting in armor once it is trained', () => {
    const { up, run, id, sheet } = veteran('magic-user')
    up({ 'general-feat.1': 'armored-caster' })
    expect(sheet().cautions).toHaveLength(1)
    run('levels.train', { characterId: id, optionId: 'armored-caster' })
    expect(sheet().cautions).toEqual([])
  })
})

describe('abilities and hit points', () => {
  test('no ability is raised past +5', () => {
    const { draft } = veteran('fighter', {
      classes: [{ id: 'fighter', levels: 3 }],
      abilities: { str: 5 },
    })
    expect(choiceOf(draft(), 'ability.ability', 'str').illegal).toBe('STR cannot pass +5.')
  })

  test('a level gives at least 1 HP', () => {
    const { up, sheet } = veteran('magic-user', { abilities: { con: -3 } })
    up({ 'general-feat.1': 'linguist', 'hp.way': 'roll', 'hp.roll.1d4': [2] })
    expect(sheet().hp.lines.map((line) => line.amount)).toEqual([1, 1])
  })

  test('raising CON does not change past levels', () => {
    const { up, sheet } = veteran('fighter', {
      classes: [{ id: 'fighter', levels: 3 }],
      abilities: { con: 1 },
    })
    up({ 'general-feat.1': 'linguist', 'ability.ability': 'con' })
    expect(sheet().hp.lines.map((line) => line.amount)).toEqual([9, 5, 5, 6])
  })

  test('typed opening HP is the maximum, whatever feats it already counts', () => {
    const decisions = { answers: { '2.general-feat.1': 'tough' } }
    const { up, sheet } = veteran('cleric', {
      classes: [{ id: 'cleric', levels: 2 }],
      hp: 15,
      decisions,
    })
    expect(sheet().hp.total).toBe(15)
    up({})
    expect(sheet().hp.total).toBe(15 + 3 + 2)
  })

  test('a score typed where a modifier belongs is refused', () => {
    expect(() => veteran('fighter', { abilities: { str: 15 } })).toThrow(
      'STR is a modifier, from −5 to +5.',
    )
  })
})

describe('the draft', () => {
  const ROLL = 'hp.roll.1d8'

  test('an impossible face is refused', () => {
    expect(() => veteran('fighter').answer(ROLL, [9])).toThrow('A d8 cannot show 9')
  })

  test('a roll survives undo, and is not cast again', () => {
    const { run, id, draft } = veteran('fighter')
    const { faces } = run('levels.roll', { characterId: id, key: ROLL })
    run('history.undo')
    expect(draft().after.hp.total).toBe(8 + faces[0])
    for (let n = 0; n < 5; n++)
      expect(run('levels.roll', { characterId: id, key: ROLL })).toEqual({ faces })
  })

  test('undoing a level keeps the XP, and brings back the draft with the same dice', () => {
    const { levelUp, run, id, member, draft } = veteran('fighter')
    levelUp(id, { 'general-feat.1': 'tough', [ROLL]: [7] })
    run('history.undo')
    expect(member(id)).toMatchObject({ level: 1, hp: 8, xp: 375_000 })
    expect(draft()).toMatchObject({ complete: true, after: { hp: { total: 15 } } })
  })

  test('a level waits for its XP, and there is none past the top', () => {
    const { join, run } = newTable()
    const draftFor = (more) => () => run('levels.draft', { characterId: join('Osric', more) })
    expect(draftFor({ opening: { xp: 1499 } })).toThrow('Osric needs 1 more XP for level 2.')
    expect(draftFor({ level: 12, opening: { xp: 900_000 } })).toThrow('at the top level')
  })

  test('a level belongs to the session that earned it, though the next has begun', () => {
    const { join, play, levelUp, member } = newTable()
    const id = join('Brenna')
    play({ loot: ['1500 gp'] })
    play({ settle: false })
    levelUp(id, { ...FIXED, 'general-feat.1': 'tough' })
    expect(member(id).story.at(-1).session.number).toBe(1)
  })

  test('a level that a correction leaves unearned is flagged, and kept', () => {
    const { join, play, levelUp, member, run } = newTable()
    const id = join('Brenna')
    const session = play({ loot: ['1500 gp'] })
    levelUp(id, { ...FIXED, 'general-feat.1': 'tough' })
    run('loot.rewrite', { id: run('sessions.get', { id: session }).loot[0].id, text: '1400 gp' })
    expect(member(id)).toMatchObject({
      level: 2,
      flags: [{ text: 'Brenna took level 2 with 1,400 of the 1,500 XP that it needs.' }],
    })
  })
})
