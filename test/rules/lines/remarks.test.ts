import { expect, test } from 'vitest'
import { offered, read } from './reading.ts'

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
  ['idol 9 gp (heavy, left behind)', [{ find: item('idol (heavy)', '9'), befell: 'left behind' }]],
  ['diary (no value)', [{ find: item('diary', '0') }]],
  ['locket, worthless', [{ find: item('locket', '0') }]],
])('a closing remark is no part of the find’s name: %s', (line, meaning) => {
  expect(read(line)).toEqual({ sure: true, meaning })
})

test.each([
  ['map of the lost', item('map of the lost')],
  ['"ring, lost in the war" 5 gp', item('ring, lost in the war', '5')],
  ['keepsake', item('keepsake')],
])('a word that is no remark stays in the name: %s', (line, find) => {
  expect(offered(line)).toEqual([{ find }])
})

test.each([
  'left behind: statue 900 gp',
  'statue 900 gp, left behind in room 4',
  'statue 900 gp, abandoned',
  '300 gp, left in the dungeon',
  'idol 300 gp, lost in the river',
])('a find that may not have come home is asked about: %s', (line) => {
  expect(read(line).proposal.doubtful).toContainEqual({ row: 0, field: 'fate' })
  expect(offered(line)[0].befell).toBe(/lost/.test(line) ? 'lost' : 'left behind')
})

test('the answers to a doubt keep the remark', () => {
  const doubt = read('2 rubies 100gp (left behind)')
  expect(doubt.sure).toBe(false)
  expect(JSON.stringify(doubt)).toContain('each, left behind')
})
