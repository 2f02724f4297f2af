import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { statsText } from '../../../src/rules/lines/foes/stats.ts'
import { writeFoe } from '../../../src/rules/lines/foes/fields.ts'
import { ratingText, readRating } from '../../../src/rules/lines/foes/ratings.ts'
import { readFoe, statsIn } from '../../../src/rules/lines/foes/read.ts'
import { bx, oswr, srd5e } from '../../support/rulesets.ts'
import { challengeGame, ratedBy } from './games.ts'

const hd = (dice, modifier = 0, specials = 0) => ({ by: 'hit-dice', dice, modifier, specials })
const cr = (challenge) => ({ by: 'challenge', challenge })
const xp = (xp) => ({ by: 'xp', xp })

describe('a foe line gives a count, a name and the rating of one', () => {
  test.each([
    ['6 goblins 1-1 HD', 6, 'goblins', hd('1', -1)],
    ['ogre HD 4+1*', 1, 'ogre', hd('4', 1, 1)],
    ['the lich 5000 xp', 1, 'the lich', xp(5000)],
    ['goblin x6 (1/2 HD)', 6, 'goblin', hd('1/2')],
    ['2 ogres, 4HD', 2, 'ogres', hd('4')],
    ['½ HD', 1, 'Foe', hd('1/2')],
    ['4 bandits 25 xp each', 4, 'bandits', xp(25)],
    ['4 bandits 100 xp in all', 4, 'bandits', xp(25)],
    ['goblins (6) 1–1 HD', 6, 'goblins', hd('1', -1)],
    ['goblin\t6\t1-1 HD', 6, 'goblin', hd('1', -1)],
    ['- two wights 3 HD*', 2, 'wights', hd('3', 0, 1)],
    ['Ogre: AC 5 [14], HD 4+1 (19hp), ML 10', 1, 'Ogre', hd('4', 1)],
    ['giant 12* (+10) HD', 1, 'giant', hd('12', 0, 1)],
    ['7-headed hydra 7 HD', 1, '7-headed hydra', hd('7')],
    ['level 3 fighter 3 HD', 1, 'level 3 fighter', hd('3')],
    ['crab 1 hp', 1, 'crab', hd('0')],
    ['ogre 4 HD 200 xp', 1, 'ogre', xp(200)],
    ['3 ogres 4 HD (160 xp)', 3, 'ogres', hd('4')],
    ['both ogres 4 HD', 2, 'ogres', hd('4')],
    ['a trio of harpies 3 HD', 3, 'harpies', hd('3')],
    ['4 giant fire beetles 1+2 HD', 4, 'giant fire beetles', hd('1', 2)],
    ['Grukk the Mighty 4 HD', 1, 'Grukk the Mighty', hd('4')],
    ['King Grol 4 HD', 1, 'King Grol', hd('4')],
    ['2 grells 5 HD', 2, 'grells', hd('5')],
    ['5 lizardfolk 2 HD', 5, 'lizardfolk', hd('2')],
    ['two-headed troll 7 HD', 1, 'two-headed troll', hd('7')],
    ['2d4=7 goblins', 7, 'goblins', null],
    ['"Three Fingers Jack" 3 HD', 1, 'Three Fingers Jack', hd('3')],
    ['a dozen kobolds', 12, 'kobolds', null],
    ['4 orcs with swords and shields', 4, 'orcs with swords and shields', null],
    ['6 orcs (swords and shields) HD 1', 6, 'orcs (swords and shields)', hd('1')],
    ['giant attack dog 3 HD', 1, 'giant attack dog', hd('3')],
    ['HD 1 goblin x4', 4, 'goblin', hd('1')],
    ['**dragon** 10 HD', 1, 'dragon', hd('10')],
    ['**dragon 10 HD**', 1, 'dragon', hd('10')],
    ['*dragon HD 10*', 1, 'dragon', hd('10')],
    ['**wight HD 3***', 1, 'wight', hd('3', 0, 1)],
    ['dragon HD 10\\*\\*', 1, 'dragon', hd('10', 0, 2)],
  ])('%s', (line, count, name, rating) => {
    expect(readFoe(oswr, line)).toEqual({ sure: true, meaning: { name, count, rating } })
  })

  test('a challenge rating is read in a game that has them', () => {
    expect(readFoe(challengeGame, '3x wolf CR 1/4').meaning).toEqual({
      name: 'wolf',
      count: 3,
      rating: cr('1/4'),
    })
  })

  test.each(['2 CR 3 owlbears', '2 owlbears HP 59 (7d10 + 21) CR 3'])('%s', (line) => {
    const owlbears = { name: 'owlbears', count: 2, rating: cr('3') }
    expect(readFoe(srd5e, line).meaning).toEqual(owlbears)
  })

  test('any rating will do where foes give no XP', () => {
    expect(readFoe(ratedBy({ by: 'none' }), 'wolf CR 1/4').meaning.rating).toEqual(cr('1/4'))
  })
})

describe('a figure between two labels goes with its own', () => {
  test.each([
    ['orc HD 1 hp 2d6', hd('1'), 'HP 2d6'],
    ['orc HD 1 hp 5 AC 7', hd('1'), 'AC 7, HP 5'],
    ['orc HD 1 hp 9 AC', hd('0'), 'AC 9'],
    ['orc HP 10 1/2 HD', hd('1/2'), 'HP 10'],
    ['orc AC 7 ½ HD', hd('1/2'), 'AC 7'],
    ['orc 1 1/2 HD', hd('3/2'), ''],
    ['orc AC 5 (14) 4 HD', hd('4'), 'AC 5 (14)'],
    ["orc MV 120' (40') HD 1", hd('1'), "MV 120' (40')"],
    ['orc HD 4 - 3 hp', hd('4'), 'HP 3'],
    ['orc HD 4 - 2 attacks', hd('4'), '2 attacks'],
    ['orc HD 1 - 1 hp 3', hd('1', -1), 'HP 3'],
    ['orc HD 4+1 XP 125', xp(125), ''],
    ['orc HD 4 | AC 13 | HP 16 | Ml 9 | XP 160', hd('4'), 'AC 13, HP 16, Ml 9'],
    ['orc **HD 4 | AC 13 | HP 16**', hd('4'), 'AC 13, HP 16'],
    ['orc 4 HD 2d6 dmg', hd('4'), '2d6 dmg'],
  ])('%s', (line, rating, stats) => {
    expect(readFoe(oswr, line).meaning).toEqual({ name: 'orc', count: 1, rating })
    expect(statsText(statsIn(line))).toBe(stats)
  })
})

describe('a stat block gives its figures, and none of them is a count or a name', () => {
  test.each([
    [
      "Ghoul AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3), MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML 9 (12 in lair), AL Chaotic, XP 25, NA 1d6 (2d8), TT B",
      bx,
      { name: 'Ghoul', count: 1, rating: hd('2', 0, 1) },
      { ac: '6 [13]', hp: '9' },
    ],
    [
      "Orcs (4): AC 6; HD 1; hp 5, 4, 4, 3; #AT 1; D 1-6; MV 120' (40'); Save F1; ML 8; AL C",
      bx,
      { name: 'Orcs', count: 4, rating: hd('1') },
      { hp: '5, 4, 4, 3', others: ['#AT 1', 'D 1-6', "MV 120' (40')", 'Save F1', 'ML 8', 'AL C'] },
    ],
    [
      'bear HD 4, Attacks: 2 x claw',
      bx,
      { name: 'bear', count: 1, rating: hd('4') },
      { others: ['Attacks: 2 x claw'] },
    ],
    [
      'Ogre **AC** 5 **HD** 4+1 **HP** 19',
      bx,
      { name: 'Ogre', count: 1, rating: hd('4', 1) },
      { ac: '5', hp: '19' },
    ],
    [
      'Goblin Armor Class 15 (leather armor, shield) Hit Points 7 (2d6) Speed 30 ft. Challenge 1/4 (50 XP)',
      srd5e,
      { name: 'Goblin', count: 1, rating: cr('1/4') },
      { ac: '15 (leather armor, shield)', hp: '7 (2d6)', others: ['Speed 30 ft.'] },
    ],
  ])('%s', (line, rules, foe, stats) => {
    for (const written of [line, writeFoe(foe, statsIn(line))]) {
      expect(readFoe(rules, written).meaning).toEqual(foe)
      expect(statsIn(written)).toMatchObject(stats)
    }
  })

  test('a remark on one stat does not swallow the HP', () => {
    expect(statsIn('orc AC 6 (leather, hp 4)').hp).toBe('4')
  })
})

test.each([
  ['wight 3* HD, fled', 'driven off'],
  ['6 orcs HD 1 (surrendered)', 'captured'],
  ['ogre, won over', 'won over'],
])('“%s” ends in an outcome', (line, outcome) => {
  expect(readFoe(oswr, line)).toMatchObject({ sure: true, meaning: { outcome } })
})

test('a name that the bestiary has is plain, and takes any count', () => {
  expect(readFoe(oswr, '3 Ant, Giant').sure).toBe(false)
  expect(readFoe(oswr, '3 Ant, Giant', (name) => name === 'Ant, Giant').meaning).toMatchObject({
    name: 'Ant, Giant',
    count: 3,
  })
})

test('an unknown word outside the name is never sure', async () => {
  const figures = ['1 HD', 'AC 6', 'hp 4', 'ML 8', 'Att 1 × bite (1d6)', 'AL Chaotic', 'fled']
  const holds = fc.property(
    fc.constantFrom('6 goblins', 'ogre', '3x wolf', '2d4 grells', 'Grukk the Mighty'),
    fc.subarray(figures, { minLength: 1 }),
    fc.stringMatching(/^zq[a-z]{2,6}$/),
    fc.nat(),
    fc.constantFrom(' ', ', '),
    (name, parts, word, place, gap) => {
      expect(readFoe(oswr, [name, ...parts].join(', ')).sure).toBe(true)
      const at = place % parts.length
      const line = [name, ...parts.with(at, parts[at] + gap + word)].join(', ')
      expect(readFoe(oswr, line).sure, line).toBe(false)
    },
  )
  await fc.assert(holds, { seed: 16, numRuns: 500 })
})

describe('any other foe line is a proposal', () => {
  test.each([
    ['Orcs: AC 6, HD 1, hp 5, 4, 4, 3', '4 Orcs, 1 HD, AC 6, HP 5, 4, 4, 3'],
    ['Three Fingers Jack 3 HD', '1x "Three Fingers Jack", 3 HD'],
    ['4 orcs 4 HD total', '4 orcs, 1 HD'],
    ['2 4th-level thieves', '2 4th-level thieves, 4 HD'],
    ['Lizard Men: No. Appearing 5, HD 2+1', '5 Lizard Men, 2+1 HD'],
    ['wolves 2+2 HD each, four of them', '4 wolves, 2+2 HD'],
    ['twin ogres 4 HD', '2 ogres, 4 HD'],
    ['Grell Pack 5 HD'],
    ['4 bandits 100 xp', '4 bandits, 100 XP each', '4 bandits, 25 XP each'],
    ['6 goblins 1 HD (60 xp)', '6 goblins, 1 HD'],
    ['hydra 5-12 HD', 'hydra, 5 HD', 'hydra, 12 HD'],
    ['ogre 4', 'ogre, 4 HD'],
    ['12 ogre 4 HD', '12x ogre, 4 HD'],
    ['6 goblins 1-1', '6 goblins, 1-1 HD'],
    ['goblins 6 HD 1', '6 goblins, 1 HD'],
    ['goblins 1 HD (6)', '6 goblins, 1 HD'],
    ['6 1/2 HD kobolds', '6 kobolds, ½ HD'],
    ['killed two ogres 4 HD', '2 ogres, 4 HD'],
    ['about 20 orcs 1 HD', '20 orcs, 1 HD'],
    ['Room D: 4 orcs HD 1', '4 orcs, 1 HD'],
    ['pack of six wolves 2 HD', '6 wolves, 2 HD'],
    ['2 black and white cats 1 HD', '2x "black and white cats", 1 HD'],
    ['2 headed troll 6 HD', '1x "2 headed troll", 6 HD'],
    ['ogre escaped 4 HD', 'ogre, 4 HD, driven off'],
    ['avoided ogre 4 HD', 'ogre, 4 HD, outwitted'],
    ['6 orcs 1 HD, 2 fled', '4 orcs, 1 HD\n2 orcs, 1 HD, driven off'],
    ['bear HD 4, 2 x claw (1d3)', 'bear, 4 HD, "2 x claw (1d3)"'],
    ['troll 6 HD, Att 2 × rend (1d6), ML 10', 'troll, 6 HD, ML 10, "Att 2 × rend (1d6)"'],
    ['6 goblins and an ogre 4 HD', '6 goblins\nogre, 4 HD'],
    ['6 goblins led by a hobgoblin 1 HD', '6 goblins\nhobgoblin, 1 HD'],
    ['orc 1 HD, ogre 4 HD', 'orc, 1 HD\nogre, 4 HD'],
    ['0 goblins'],
    [''],
  ])('“%s”', (line, ...readings) => {
    expect(readFoe(oswr, line)).toMatchObject({ sure: false, readings })
  })

  test.each([
    ['ogres 4 HD each', 'ogres'],
    ['12. ZOMBIES: HD 2', 'ZOMBIES'],
    ['goblin chief and bodyguards 2 HD', 'bodyguards'],
    ['several orcs 1 HD', 'orcs'],
    ['2-8 goblins 1 HD', 'goblins'],
    ['wolf pack 2 HD', 'wolf'],
    ['undead 2 HD', 'undead'],
  ])('“%s” asks how many', (line, name) => {
    const { rows, doubtful } = readFoe(oswr, line).proposal
    expect(rows.at(-1)).toMatchObject({ count: '', name })
    expect(doubtful).toContainEqual({ row: rows.length - 1, field: 'count' })
  })

  test('a rating that the game cannot use says what to write', () => {
    expect(readFoe(oswr, 'wolf CR 1/4').question).toMatch(/"CR 1\/4" .* Write the foe's Hit Dice/)
    expect(readFoe(challengeGame, 'wolf 2 HD').question).toMatch(/challenge rating, such as/)
  })
})

test.each(['ogre 4 HD, not fought', 'fled from troll 6 HD', 'no monsters'])(
  '“%s” offers no foe',
  (line) => {
    expect(readFoe(oswr, line)).toEqual({ sure: false, question: expect.any(String), readings: [] })
  },
)

describe('a bare cell is the kind of rating that the game uses', () => {
  test.each([
    ['1-1', hd('1', -1)],
    ['7+1**', hd('7', 1, 2)],
    ['10+1* (+9)', hd('10', 1, 1)],
    ['2* (variable)', hd('2', 0, 1)],
    ['1/2 (1d4 hit points) *', hd('1/2', 0, 1)],
    ['1 Hit Point', hd('0')],
    ['1d2 hit points', hd('0')],
    ['4d8+1', hd('4', 1)],
    ['1,200 XP', xp(1200)],
  ])('%s', (text, rating) => {
    expect(readRating(oswr, text)).toEqual({ sure: true, meaning: rating })
  })

  test('a number is a challenge rating or XP in games that go by those', () => {
    expect(readRating(challengeGame, '0.25').meaning).toEqual(cr('1/4'))
    expect(readRating(ratedBy({ by: 'stated' }), '50').meaning).toEqual(xp(50))
  })

  test.each(['', 'varies', '5-12', '3 or 4', '-1', '99999'])('"%s" asks', (text) => {
    expect(readRating(oswr, text).sure).toBe(false)
  })
})

test('ratings and foes are written as a bestiary would', () => {
  expect([hd('4', 1, 1), cr('1/4'), xp(5000)].map(ratingText)).toEqual([
    '4+1* HD',
    'CR ¼',
    '5,000 XP',
  ])
  expect(writeFoe({ name: 'bandits', count: 4, rating: xp(25) })).toBe('4 bandits, 25 XP each')
})

test.each([
  ['saw dragon 9 HD', false],
  ['friendly ogre 4 HD', false],
  ['3 sleeping orcs 1 HD', false],
  ['giant lice 1 HD', false],
  ['2 dire wolves 4 HD', true],
  ['gelatinous cube 4 HD', true],
  ['3 Bloodfang orcs 1 HD', true],
])('a word before a creature must be a kind of it: "%s" is sure, %s', (line, sure) => {
  expect(readFoe(bx, line).sure).toBe(sure)
})
