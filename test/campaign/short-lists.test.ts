import { expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

const names = (listed) => listed.map(({ name }) => name)

/** Wick and then Osric die, Maud retires, and Wick's purse was empty. */
function veterans() {
  const table = newTable()
  const { run, join } = table
  const [, , osric, maud, wick] = [
    join('Brenna', { coins: '10 gp', player: 'Jo' }),
    join('Aldric', { coins: '20 gp' }),
    join('Osric', { coins: '30 gp', player: 'Jo' }),
    join('Maud', { coins: '40 gp' }),
    join('Wick'),
  ]
  run('party.setStatus', { id: wick, status: 'dead' })
  run('party.setStatus', { id: osric, status: 'dead' })
  run('party.setStatus', { id: maud, status: 'retired' })
  return { ...table, osric }
}

test('the roster lists adventurers by name, and those who have left by who left last', () => {
  const { run } = veterans()
  expect(names(run('party.find').members)).toEqual(['Aldric', 'Brenna', 'Maud', 'Osric', 'Wick'])
  const dead = run('party.find', { statuses: ['dead'], limit: 1 })
  expect([dead.count, names(dead.members)]).toEqual([2, ['Osric']])
  expect(names(run('party.find', { text: 'JO' }).members)).toEqual(['Brenna', 'Osric'])
})

test('the treasury’s total is everyone’s, whoever is listed', () => {
  const { run, member, osric } = veterans()
  const short = run('treasury.overview', { former: 1 })
  expect([short.total.value, short.formerHolders]).toEqual([10 + 20 + 30 + 40, 3])
  expect(names(short.holders)).toEqual(['Party fund', 'Brenna', 'Aldric', 'Maud'])
  const holderId = member(osric).accountId
  const found = run('treasury.overview', { text: 'wick', holderId })
  expect([found.total.value, names(found.holders)]).toEqual([100, ['Osric', 'Wick']])
})

test('"session 1" means the first before it means the eleventh', () => {
  const { run } = newTable()
  for (let n = 1; n <= 11; n++) run('sessions.begin', { title: n === 4 ? 'Fête' : '' })
  const numbers = (input) => run('sessions.find', input).map(({ number }) => number)
  expect(numbers({ text: 'session 1' })).toEqual([1, 11, 10])
  expect(numbers({ text: 'fete' })).toEqual([4])
  expect(numbers({ limit: 2 })).toEqual([11, 10])
})

test('a session seats those who were adventuring then, whatever has become of them', () => {
  const { run, join } = newTable()
  const [aldric, brenna, osric] = [join('Aldric'), join('Brenna'), join('Osric')]
  const first = run('sessions.begin', { attendees: [aldric, osric] }).id
  run('sessions.setDeath', { sessionId: first, characterId: osric })
  run('awards.settle', { sessionId: first })
  run('party.setStatus', { id: brenna, status: 'retired' })
  join('Maud')
  const second = run('sessions.begin').id
  expect(names(run('sessions.get', { id: first }).seats)).toEqual(['Aldric', 'Brenna', 'Osric'])
  expect(names(run('sessions.get', { id: second }).seats)).toEqual(['Aldric', 'Maud'])
  expect(run('sessions.seats', { id: second })).toHaveLength(4)
})
