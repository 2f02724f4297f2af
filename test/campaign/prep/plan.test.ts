import { expect, test } from 'vitest'
import { forPlayers } from '../../../src/campaign/notes/for-players.ts'
import { cosmic } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

function planned(table = newTable()) {
  const { run } = table
  const { id: partId } = run('prep.add', { kind: 'encounter', title: 'The ford' })
  run('plannedFoes.add', { partId, text: '6 goblins 1 HD\nogre 4 HD' })
  run('plannedLoot.add', { partId, text: '3 gems 1,500 gp each' })
  return { ...table, partId }
}

test('a plan is worth what settling it pays, and looking changes nothing', () => {
  const { run, join, xpOf, campaign, partId } = planned()
  const party = [join('Aldric'), join('Brenna')]
  const before = contentsOf(campaign)
  const worth = run('prep.worth')
  expect(contentsOf(campaign)).toEqual(before)
  expect([run('prep.get').xp, worth.totalXp]).toEqual([4720, 4720])
  expect(worth.sharers).toMatchObject(party.map((id) => ({ id, xp: 2360, reaches: 2 })))
  run('awards.settle', { sessionId: run('prep.use', { id: partId }).id })
  expect(xpOf(...party)).toEqual([2360, 2360])
})

test('a milestone game has no worth in XP', () => {
  expect(newTable(cosmic).run('prep.worth')).toBeNull()
})

test('what a session did not use carries over, and what it used stays with it', () => {
  const { run, join, partId } = planned()
  join('Aldric')
  const scene = run('prep.add', { kind: 'scene' })
  const { id: sessionId } = run('prep.use', scene)
  expect(run('prep.get')).toMatchObject({ session: { number: 1 }, used: [scene] })
  run('awards.settle', { sessionId })
  expect(run('prep.get')).toMatchObject({
    session: { number: 2, id: null },
    waiting: [{ id: partId, plannedFor: 1 }],
    used: [],
  })
  expect(run('prep.get', { sessionId })).toMatchObject({ waiting: [], used: [scene] })
})

test("a session stays the plan's past midnight, but not for days", () => {
  const { run, campaign, partId } = planned()
  run('prep.use', { id: partId })
  campaign.environment.wait(5 * 3_600_000)
  expect(run('prep.get').session).toMatchObject({ number: 1 })
  campaign.environment.wait(72 * 3_600_000)
  expect(run('prep.get').session).toMatchObject({ number: 2, unsettled: { number: 1 } })
})

test('a part cannot be put in the log twice by accident', () => {
  const { run, partId } = planned()
  run('prep.use', { id: partId })
  expect(() => run('prep.use', { id: partId })).toThrow('Session 1 has already used “The ford”.')
})

test('a plan links, follows renames and is searched, but is never for players', () => {
  const { run, campaign } = newTable()
  const note = run('notes.add', { title: 'Ida' })
  run('prep.add', { kind: 'scene', title: 'Betrayal', body: '[[Ida]] sells them out.' })
  run('notes.edit', { ...note, title: 'Ada' })
  expect(run('prep.get')).toMatchObject({
    waiting: [{ body: '[[Ada]] sells them out.' }],
    linked: [{ title: 'Ada' }],
  })
  expect(run('links.back', { source: 'note', ...note }).from).toMatchObject([{ title: 'Betrayal' }])
  expect(forPlayers(campaign, 'See ![[Betrayal]][[Betrayal|this]]')).toBe('See this')
})

test('a planned find is logged as it was planned, whoever has joined since', () => {
  const { run, join } = newTable()
  const { id } = run('prep.add', { kind: 'parcel' })
  run('plannedLoot.add', { partId: id, text: 'letter to Brenna' })
  join('Brenna')
  const { loot } = run('sessions.get', { id: run('prep.use', { id }).id })
  expect(loot).toMatchObject([{ text: 'letter to Brenna', holder: null }])
})
