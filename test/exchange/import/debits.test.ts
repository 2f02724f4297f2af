import { expect, test } from 'vitest'
import { importer } from '../../support/importing.ts'

const sheet = (debit) => ({ 'loot.csv': `Item,Credit,Debit\nInn,,${debit}\nLair,500,` })

test('a debit that is covered by loot yet to earn its XP is paid when that is settled', async () => {
  const { bring, join, run, xpOf, fund, campaign } = importer()
  const id = join('Aldric')
  const state = () => [fund().coins, campaign.store.all('SELECT * FROM derived_flag'), xpOf(id)]
  expect((await bring(sheet(100), { earnXp: true })).problems).toEqual([])
  expect(state()).toEqual([{}, [], [0]])
  run('awards.settle', { sessionId: 1 })
  expect(state()).toEqual([{ gp: 400 }, [], [500]])
  run('history.undo')
  expect(state()).toEqual([{}, [], [0]])
})

test('a debit that such loot does not cover is refused', async () => {
  const { problems } = await importer().bring(sheet(600), { earnXp: true })
  expect(problems).toEqual([expect.stringContaining('100 gp short')])
})
