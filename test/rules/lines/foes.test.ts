import { describe, expect, test } from 'vitest'
import { statsText } from '../../../src/rules/lines/foe-stats.ts'
import {
  ratingText,
  readFoe,
  readRating,
  statsIn,
  writeFoe,
} from '../../../src/rules/lines/foes.ts'
import { oswr, srd5e } from '../../support/rulesets.ts'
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
    ['a dozen kobolds', 12, 'kobolds', null],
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

describe('a foe line is never guessed at', () => {
  test.each([
    ['4 bandits 100 xp', ['4 bandits 100 xp each', '4 bandits 100 xp in all']],
    ['3 bandits 100 xp total', ['"3 bandits" 100 XP']],
    ['hydra 5-12 HD', ['hydra 5 HD', 'hydra 12 HD']],
    ['ogre 4', ['ogre x4', 'ogre 4 HD']],
    ['6 goblins 1-1', ['6 goblins 1-1 HD']],
    ['goblins 6 HD 1', ['goblins x6 HD 1']],
    ['goblins 1 HD (6)', ['goblins 1 HD (x6)']],
    ['6 1/2 HD kobolds', ['6x 1/2 HD kobolds', '6½ HD kobolds']],
    ['ogre HD 4 - 2 attacks', ['ogre HD 4 - x2 attacks']],
    ['2d6 goblins', []],
    ['0 goblins', []],
    ['6 goblins and 2 wolves', []],
    ['orc 1 HD, ogre 4 HD', []],
    ['', []],
  ])('"%s" asks', (line, readings) => {
    expect(readFoe(oswr, line)).toMatchObject({ sure: false, readings })
  })

  test('a rating that the game cannot use says what to write', () => {
    expect(readFoe(oswr, 'wolf CR 1/4').question).toMatch(/"CR 1\/4" .* Write the foe's Hit Dice/)
    expect(readFoe(challengeGame, 'wolf 2 HD').question).toMatch(/challenge rating, such as/)
  })
})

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
