import { expect, test } from 'vitest'
import { perform } from '../../src/api/perform.ts'
import { table as procedures } from '../../src/api/table.ts'
import { takeAnyLevel } from '../support/random-play.ts'
import { contentsOf, newTable } from '../support/table.ts'

/** `propose` calls as a window does, and gives the preview if the command was held back for one. */
function inWindow() {
  const table = newTable()
  function propose(name, input) {
    try {
      perform(table.campaign, procedures, name, input, { previews: true })
    } catch (error) {
      if (error.code !== 'unconfirmed') throw error
      return error.consequences
    }
  }
  return { ...table, propose, aldric: table.join('Aldric') }
}

test('a correction that moves a figure is held back with its preview, and writes nothing', () => {
  const { campaign, play, propose } = inWindow()
  const sessionId = play({ loot: ['100 gp'] })
  const before = contentsOf(campaign)
  expect(propose('loot.add', { sessionId, text: '50 gp' }).fortunes).toMatchObject([
    { name: 'Aldric', xp: { before: 100, after: 150 } },
  ])
  expect(contentsOf(campaign)).toEqual(before)
})

test('a change that moves no settled figure is made at once', () => {
  const { run, play, propose } = inWindow()
  const sessionId = play({ settle: false })
  expect(propose('loot.add', { sessionId, text: '50 gp' })).toBeUndefined()
  expect(run('sessions.get', { id: sessionId }).loot).toHaveLength(1)
})

test('settling is a correction only once the story has gone on', () => {
  const { play, propose } = inWindow()
  const [first, second] = [1, 2].map(() => play({ loot: ['100 gp'], settle: false }))
  expect(propose('awards.settle', { sessionId: second })).toBeUndefined()
  expect(propose('awards.settle', { sessionId: first }).fortunes).toMatchObject([
    { xp: { before: 100, after: 200 } },
  ])
})

test('the next level is no correction', () => {
  const { run, play, propose, member, aldric } = inWindow()
  play({ loot: ['1,500 gp'] })
  const asWindow = (name, input) => (name === 'levels.take' ? propose : run)(name, input)
  expect(takeAnyLevel(asWindow, aldric, (choices) => choices[0])).toBeUndefined()
  expect(member(aldric).level).toBe(2)
})

test('a death is recorded at once tonight, and previewed in the past, though no figure moves', () => {
  const { play, propose, member, aldric: characterId } = inWindow()
  const [past, tonight] = [play(), play({ settle: false })]
  expect(propose('sessions.setDeath', { sessionId: past, characterId }).fortunes).toMatchObject([
    { status: { before: 'active', after: 'dead' } },
  ])
  expect(propose('sessions.setDeath', { sessionId: tonight, characterId })).toBeUndefined()
  expect(member(characterId).status).toBe('dead')
})

test('deleting a retirement is previewed, though no figure moves', () => {
  const { run, propose, member, aldric: id } = inWindow()
  run('party.setStatus', { id, status: 'retired' })
  expect(propose('events.remove', { id: member(id).story.at(-1).eventId }).fortunes).toMatchObject([
    { status: { before: 'retired', after: 'active' } },
  ])
})
