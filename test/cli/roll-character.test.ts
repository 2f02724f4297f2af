import { expect, test } from 'vitest'
import { pinned } from '../fixtures/pinned.ts'
import { terminal } from '../support/built.ts'

test('a rolled character joins the party, and a seed rolls the same one again', () => {
  const { json } = terminal()
  const [first, second] = ['a.hoard', 'b.hoard'].map((file) => {
    json('new', file, '--rules', 'bx')
    return json('roll-character', file, '--class', 'magic-user', '--seed', '3')
  })
  expect(first).toEqual(second)
  expect(first).toMatchObject({
    hp: expect.any(Number),
    ac: expect.any(Number),
    gear: expect.arrayContaining(['Backpack']),
    spells: [expect.any(String)],
  })
  expect(json('party', 'a.hoard')).toMatchObject([{ name: first.name, level: 1 }])
})

test('an unknown class is refused with those that there are', () => {
  const { json, hoardbook } = terminal()
  json('new', 'a.hoard', '--rules', 'oswr')
  const { status, stderr } = hoardbook('roll-character', 'a.hoard', '--class', 'bard')
  expect([status, stderr]).toEqual([1, expect.stringContaining('Choose fighter, expert')])
})

test('hit points that the rules cannot roll are asked for', () => {
  const { home, json, hoardbook } = terminal()
  const file = pinned(1, 'cosmic').copyTo(home)
  expect(hoardbook('roll-character', file).stderr).toContain('Health. Give it with --hp.')
  expect(json('roll-character', file, '--hp', '21')).toMatchObject({ hp: 21, ac: null })
})
