import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

test('dice fall in a correction as they did in its preview', () => {
  const { run, join, play, xpOf } = newTable()
  const id = join('Ana')
  const input = { sessionId: play(), text: '10d100 gp' }
  const preview = () => run('campaign.rehearse', { name: 'loot.add', input }).fortunes[0].xp.after
  const [first, second] = [preview(), preview()]
  run('loot.add', input)
  expect([second, ...xpOf(id)]).toEqual([first, first])
})
