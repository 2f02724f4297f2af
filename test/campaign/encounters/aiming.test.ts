import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

/** Round 1 of a fight against goblins of 4 HP, with the first foe chosen. */
function fighting(foes, pc = 'Aldric') {
  const table = newTable()
  const { run, join } = table
  join(pc)
  const { id: sessionId } = run('sessions.begin', {})
  const { id } = run('prep.add', { kind: 'encounter', title: 'The ford' })
  run('plannedFoes.add', { partId: id, text: foes })
  run('fight.start', { id })
  const say = (...orders) => orders.forEach((text) => run('fight.order', { id, text, chosenId: 2 }))
  const everyone = () => run('fight.get', { id }).combatants.toSorted((a, b) => a.id - b.id)
  const logged = () =>
    table.campaign.store.all('SELECT count, outcome FROM foe WHERE session_id = ?', sessionId)
  say('')
  const outcomes = () => everyone().flatMap(({ foe, outcome }) => (foe ? [outcome] : []))
  return { ...table, id, sessionId, say, everyone, outcomes, logged }
}

const FIVE = '5 goblins 1 HD, 4 hp'

test('“all” means those still fighting', () => {
  const { say, outcomes } = fighting(FIVE)
  say('g1 4', 'g2 4', 'g3 4', 'all gob +2')
  expect(outcomes()).toEqual(['slain', 'slain', 'slain', null, null])
  say('all gob fled')
  expect(outcomes()).toEqual(['slain', 'slain', 'slain', 'driven off', 'driven off'])
  expect(() => say('all gob 3')).toThrow('Nobody called “gob” is still fighting')
})

test('“all” come back who left alive, and the dead only by name', () => {
  const { say, outcomes } = fighting('3 goblins 1 HD, 4 hp')
  say('g1 4', 'g2 4', 'all gob fled', 'all gob back')
  expect(outcomes()).toEqual(['slain', 'slain', null])
  say('g1 back')
  expect(outcomes()).toEqual([null, 'slain', null])
})

test('a condition typed in full is not a name that begins with it', () => {
  const { say, everyone } = fighting(FIVE, 'Helda')
  say('held 2', 'helda held 3', 'hel 1')
  expect(everyone().slice(0, 2)).toMatchObject([
    { name: 'Helda', damage: 1, conditions: [{ name: 'held', rounds: 3 }] },
    { damage: 0, conditions: [{ name: 'held', rounds: 2 }] },
  ])
})

test('a word that is both a name and a condition is asked about', () => {
  const { say, everyone } = fighting(FIVE, 'Hidden Tom')
  expect(() => say('hidden 2')).toThrow('could be Hidden Tom or the condition')
  say('hidden -2', 'hidden for 3', 'tom hidden 1')
  expect(everyone().slice(0, 2)).toMatchObject([
    { damage: 3, conditions: [] },
    { damage: 0, conditions: [{ name: 'hidden', rounds: 3 }] },
  ])
})

test('an encounter that is used mid-fight logs only those who were overcome', () => {
  const { run, id, sessionId, say, logged } = fighting('4 goblins 1 HD, 4 hp')
  say('g1 4', 'g2 4')
  run('awards.settle', { sessionId })
  run('prep.use', { id, sessionId })
  expect(logged()).toEqual([{ count: 2, outcome: 'slain' }])
})

test('an encounter that is used before anyone falls keeps the count that its fight rolled', () => {
  const { run, id, everyone, logged } = fighting('3d10 goblins 1 HD')
  const count = everyone().length - 1
  run('prep.use', { id })
  expect(logged()).toEqual([{ count, outcome: 'slain' }])
})

test('a fight whose end is undone can still take its moves back', () => {
  const { run, id, say, outcomes } = fighting('2 goblins 1 HD, 4 hp')
  say('g1 4', 'g2 4')
  run('fight.end', { id })
  expect(() => run('fight.takeBack', { id })).toThrow('has already used')
  run('history.undo')
  run('fight.takeBack', { id })
  expect(outcomes()).toEqual(['slain', null])
})
