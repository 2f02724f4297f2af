import { expect, test } from 'vitest'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { holdingsFor } from '../../../src/exchange/export/holdings.ts'
import { newTable } from '../../support/table.ts'

function withRing() {
  const table = newTable()
  const { run, join, play, campaign } = table
  join('Ann')
  play({ loot: ['Ring 100 gp'] })
  const [{ id }] = run('treasury.holding', { id: FUND }).items
  run('treasury.editItem', { id, trueName: 'Ring of Weakness' })
  const heldFor = (name) => holdingsFor(audienceOf(campaign, name)).flatMap(({ items }) => items)
  return { ...table, id, heldFor }
}

test('an item’s true name is the GM’s alone, who can search for it', () => {
  const { run, heldFor } = withRing()
  expect(heldFor('players')).toEqual([{ name: 'Ring', quantity: 1, magic: false, value: 100 }])
  expect(heldFor('gm')).toMatchObject([{ name: 'Ring', truly: 'Ring of Weakness' }])
  expect(run('treasury.items', { text: 'weakness' }).lots).toMatchObject([{ name: 'Ring' }])
  expect(run('search.find', { text: 'weakness' })).toMatchObject([{ title: 'Ring' }])
})

test('a revealed true name is the item’s name, and its true value stays a secret', () => {
  const { run, id, heldFor } = withRing()
  run('treasury.editItem', { id, trueValue: '5 gp', revealName: true })
  expect(heldFor('players')).toMatchObject([{ name: 'Ring of Weakness', value: 100 }])
  expect(heldFor('gm')).toMatchObject([{ truly: '5 gp each' }])
  expect(() => run('treasury.editItem', { id, revealName: true })).toThrow(/a true name/)
  expect(run('history.undo').label).toBe('Revealed that Ring is Ring of Weakness')
  expect(heldFor('players')).toMatchObject([{ name: 'Ring' }])
})
