import { expect, test } from 'vitest'
import { terminal } from '../support/built.ts'

test('a game’s library is listed with no campaign, with XP and prices as numbers', () => {
  const { json } = terminal()
  const found = (kind, words) =>
    json('library', '--rules', 'srd5e', '--kind', kind, '--find', words)
  expect(found('monsters', 'bugbear')).toMatchObject([{ name: 'Bugbear', xp: 200 }])
  expect(found('gear', 'quarterstaff')).toMatchObject([{ price: 0.2, priceText: '2 sp' }])
  expect(json('award', '--rules', 'srd5e', '--pcs', '1', '--foe', '3 bugbears').foeXp).toBe(600)
})
