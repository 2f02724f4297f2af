import { expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

const attendees = (session) =>
  session.seats.filter((seat) => seat.attended).map((seat) => seat.name)

test('a new session seats those who came last time and are still active, and any newcomer', () => {
  const { join, play, run } = newTable()
  const [aldric, tam, maud] = [join('Aldric'), join('Tam'), join('Maud')]
  play({ attendees: [aldric, tam, maud] })
  play({ attendees: [aldric, tam], died: [tam] })
  join('Isolde')
  expect(attendees(run('sessions.get', run('sessions.begin')))).toEqual(['Aldric', 'Isolde'])
})

test('an old session sees the party as it was', () => {
  const { join, play, run } = newTable()
  const wick = join('Wick', { role: 'retainer' })
  const id = play()
  run('party.setRole', { id: wick, role: 'pc' })
  play({ died: [wick] })
  expect(run('sessions.get', { id }).seats).toMatchObject([
    { role: 'retainer', status: 'active', died: false },
  ])
})

test('a death remembered after settling still comes before the award', () => {
  const { join, play, run, xpOf } = newTable()
  const [aldric, tam] = [join('Aldric'), join('Tam')]
  const sessionId = play({ loot: ['100 gp'] })
  run('sessions.setDeath', { sessionId, characterId: tam })
  expect(xpOf(aldric, tam)).toEqual([100, 0])
  run('sessions.setDeath', { sessionId, characterId: tam, died: false })
  expect(xpOf(aldric, tam)).toEqual([50, 50])
})

test('someone typed in late can be seated at an earlier session', () => {
  const { join, play, run, xpOf } = newTable()
  const aldric = join('Aldric')
  const sessionId = play({ loot: ['300 gp'] })
  play()
  const wick = join('Wick', { role: 'retainer', opening: { xp: 20 } })
  run('sessions.attend', { sessionId, characterId: wick })
  expect(xpOf(aldric, wick)).toEqual([200, 120])
})

test('a running campaign can start at any session number, but no session passes another', () => {
  const { join, play, run, xpOf } = newTable()
  const aldric = join('Aldric')
  const id = play({ loot: ['300 gp'] })
  run('sessions.edit', { id, number: 61 })
  expect(run('sessions.begin').number).toBe(62)
  expect(xpOf(aldric)).toEqual([300])
  expect(() => run('sessions.edit', { id, number: 70 })).toThrow('Session 62 is in the way')
})

test('deleting a session takes back its award and its deaths', () => {
  const { join, play, run, member, purseOf } = newTable()
  const [aldric, tam] = [join('Aldric'), join('Tam')]
  run('sessions.remove', { id: play({ loot: ['100 gp'], died: [tam] }) })
  expect([member(aldric).xp, purseOf(aldric), member(tam).status]).toEqual([0, {}, 'active'])
})

test('a character who has shared in an award stays on the record', () => {
  const { join, play, run } = newTable()
  const aldric = join('Aldric')
  play({ loot: ['100 gp'] })
  expect(() => run('party.remove', { id: aldric })).toThrow('Retire them instead')
  run('party.remove', { id: join('Typo', { coins: '5 gp' }) })
  expect(run('party.list').map((member) => member.name)).toEqual(['Aldric'])
})

test("a session's XP is the same exact figure in the list, the log and the award", () => {
  const { run, join, play } = newTable()
  join('Aldric')
  const id = play({ loot: ['4,340 gp, 8 sp'] })
  expect(run('sessions.list').sessions[0].xp).toBe(4340.8)
  expect(run('sessions.get', { id }).haul.xp).toBe(4340.8)
  expect(run('awards.get', { sessionId: id })).toMatchObject({ totalXp: 4340.8, leftOver: 0.8 })
})

test('someone on the roster who stayed away from the first session is not seated at the second', () => {
  const { join, run } = newTable()
  const aldric = join('Aldric')
  join('Brenna')
  run('awards.settle', { sessionId: run('sessions.begin', { attendees: [aldric] }).id })
  expect(attendees(run('sessions.get', run('sessions.begin')))).toEqual(['Aldric'])
})
