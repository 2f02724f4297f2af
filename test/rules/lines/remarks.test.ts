import { expect, test } from 'vitest'
import { readRemarked } from '../../../src/rules/lines/remarks.ts'
import { oswr } from '../../support/rulesets.ts'

const item = (name, gp) => ({
  kind: 'item',
  name,
  quantity: 1,
  price: gp ? { gp } : null,
  magic: false,
})
const gold = (gp) => ({ kind: 'coins', name: '', coins: { gp } })

test.each([
  ['statue 3000gp (left behind)', [{ find: item('statue', '3000'), befell: 'left behind' }]],
  ['500 gp Left Behind.', [{ find: gold('500'), befell: 'left behind' }]],
  ['statue 3000 gp - lost', [{ find: item('statue', '3000'), befell: 'lost' }]],
  ['50 gp, idol 70 gp, lost', [{ find: gold('50') }, { find: item('idol', '70'), befell: 'lost' }]],
  ['idol 9 gp (heavy, left behind)', [{ find: item('idol (heavy)', '9'), befell: 'left behind' }]],
  ['diary (no value)', [{ find: item('diary', '0') }]],
  ['locket, worthless', [{ find: item('locket', '0') }]],
])('a closing remark is about the last find, and no part of its name: %s', (line, meaning) => {
  expect(readRemarked(oswr, line)).toEqual({ sure: true, meaning })
})

test.each([
  ['map of the lost', item('map of the lost')],
  ['gauntlet (left)', item('gauntlet (left)')],
  ['"ring, lost in the war" 5 gp', item('ring, lost in the war', '5')],
  ['keepsake', item('keepsake')],
  ['locket 5 gp (keepsake)', item('locket (keepsake)', '5')],
])('a word that is no remark stays in the name: %s', (line, find) => {
  expect(readRemarked(oswr, line)).toEqual({ sure: true, meaning: [{ find }] })
})

test.each([
  'left behind: statue 900 gp',
  'statue 900 gp, left behind in room 4',
  'statue 900 gp [left behind]',
  'statue 900 gp, abandoned',
  '300 gp, left in the dungeon',
  'idol 300 gp, lost in the river',
])('a find that may not have come home is asked about: %s', (line) => {
  expect(readRemarked(oswr, line).question).toContain('may mean that it did not come home')
})

test('the answers to a doubt keep the remark', () => {
  const doubt = readRemarked(oswr, '2 rubies 100gp (left behind)')
  expect(doubt.sure).toBe(false)
  expect(JSON.stringify(doubt)).toContain('each (left behind)')
})
