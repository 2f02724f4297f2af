import { expect, test } from 'vitest'
import { datedTable } from '../../support/dated-table.ts'

/** Wick serves Aldric for 1 gp a day, has a job of so many days, and is thought dead for 10. */
function mourned(days) {
  const table = datedTable()
  const { run, join, play, member, advance, aldric, purse } = table
  const wick = join('Wick', { role: 'retainer', employerId: aldric })
  const wage = { name: 'Wages', from: purse, to: member(wick).accountId, sum: '1 gp', every: 1 }
  run('upkeep.set', wage)
  run('downtime.begin', { characterId: wick, job: { kind: 'own', name: 'Digging', days } })
  const sessionId = play({ died: [wick] })
  advance('+10')
  const job = () => Object.values(run('downtime.jobs')).flat()[0]
  return { ...table, wick, sessionId, job, paid: () => member(wick).purse.value }
}

const WAYS = {
  'surviving after all': ({ sessionId, wick }) => [
    'sessions.setDeath',
    { sessionId, characterId: wick, died: false },
  ],
  'not having been there': ({ sessionId, wick }) => [
    'sessions.attend',
    { sessionId, characterId: wick, attended: false },
  ],
  'deleting the session': ({ sessionId }) => ['sessions.remove', { id: sessionId }],
  'deleting the death': ({ run, wick }) => [
    'events.remove',
    { id: run('party.story', { id: wick }).at(-1).eventId },
  ],
}

test.each(Object.keys(WAYS))('%s finishes the job and pays the wages that lapsed', (way) => {
  const table = mourned(5)
  const { run, advance, job, paid } = table
  expect([job().state, paid()]).toEqual(['abandoned', 0])
  run(...WAYS[way](table))
  expect([job().state, job().due.text, paid()]).toEqual(['done', '6 Seedmoon 412', 10])
  advance('+1')
  expect(paid()).toBe(11)
})

test('a job that was given up for the dead goes on, and the preview shows it and the wages', () => {
  const table = mourned(30)
  const { run, job } = table
  run('downtime.abandon', job())
  const [name, input] = WAYS['surviving after all'](table)
  expect(run('campaign.rehearse', { name, input }).fortunes).toMatchObject([
    { name: 'Aldric', purse: { gain: { value: -10 } } },
    { name: 'Wick', purse: { gain: { value: 10 } }, jobs: [{ label: 'Digging' }] },
  ])
  run(name, input)
  expect(job()).toMatchObject({ state: 'under-way', daysDone: 10 })
})

test('one who is raised from the dead is owed nothing for the days between', () => {
  const { run, advance, wick, job, paid } = mourned(5)
  run('party.setStatus', { id: wick, status: 'active' })
  advance('+1')
  expect([job().state, paid()]).toEqual(['abandoned', 1])
})

test('undoing and redoing a survival pays the wages once', () => {
  const table = mourned(5)
  table.run(...WAYS['surviving after all'](table))
  const [id] = table.run('history.list').steps.map((step) => step.id)
  table.run('history.undoTo', { id })
  expect(table.paid()).toBe(0)
  table.run('history.redoTo', { id })
  expect(table.paid()).toBe(10)
})

test('a death that is remembered late flags the job that was finished since', () => {
  const { run, play, begin, advance, member, aldric } = datedTable()
  const sessionId = play()
  begin({ kind: 'own', name: 'Digging', days: 5 })
  advance('+10')
  run('sessions.setDeath', { sessionId, characterId: aldric })
  expect(member(aldric).flags).toMatchObject([{ text: 'Aldric finished Digging while dead.' }])
})
