import { expect, test, vi } from 'vitest'
import { newTable } from '../support/table.ts'

/** The ids of the events that a change makes the ledger post again. */
function postedBy({ campaign: { store } }, change) {
  const spy = vi.spyOn(store, 'run')
  change()
  const cleared = spy.mock.calls.filter(([sql]) => sql.startsWith('DELETE FROM derived_dependency'))
  spy.mockRestore()
  return cleared.map(([, eventId]) => eventId)
}

test('a death in the past leaves alone the later awards in which they had no part', () => {
  const table = newTable()
  const [ann, bo] = [table.join('Ann'), table.join('Bo')]
  const first = table.play({ attendees: [ann, bo], loot: ['100 gp'] })
  for (let n = 0; n < 5; n++) table.play({ attendees: [bo], loot: ['100 gp'] })

  const die = () => table.run('sessions.setDeath', { sessionId: first, characterId: ann })
  // The death itself, and the first award.
  expect(postedBy(table, die)).toHaveLength(2)
  expect(table.xpOf(ann, bo)).toEqual([0, 600])
})

test('a corrected sum revisits only the later payments that the purse no longer covers', () => {
  const table = newTable()
  const { run, member, join } = table
  const purse = member(join('Ann')).accountId
  const gift = run('treasury.pay', { to: purse, sum: '50 gp' }).id
  const spent = [1, 2, 3, 4].map(() => run('treasury.pay', { from: purse, sum: '10 gp' }).id)

  const terms = { kind: 'payment', to: purse, sum: '35 gp' }
  expect(postedBy(table, () => run('treasury.correct', { id: gift, terms }))).toEqual([
    gift,
    spent[3],
  ])
  expect(run('treasury.overview').flags).toMatchObject([
    { eventId: spent[3], text: 'Ann is 5 gp short of the 10 gp needed.' },
  ])
})
