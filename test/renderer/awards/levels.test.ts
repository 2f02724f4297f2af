import { expect, test } from 'vitest'
import { viewAward } from '../../../src/campaign/awards/view.ts'
import { levelText } from '../../../src/renderer/awards/levels.ts'
import { newTable } from '../../support/table.ts'

test('a level is waiting until it is taken, in the award that earned it and in later ones', () => {
  const { campaign, join, play, run, levelUp } = newTable()
  const id = join('Aldric', { classId: 'fighter' })
  const said = (sessionId, settled = true) =>
    levelText(viewAward(campaign, { sessionId }).sharers[0], settled)
  const first = play({ loot: ['1500 gp'], settle: false })
  expect(said(first, false)).toBe('Reaches level 2')
  run('awards.settle', { sessionId: first })
  const second = play()
  expect([said(first), said(second)]).toEqual(['Level 2 is waiting', 'Level 2 is waiting'])
  levelUp(id, { 'hp.way': 'fixed', 'general-feat.1': 'tough' })
  expect([said(first), said(second)]).toEqual(['Reached level 2', 'Reached level 2'])
})
