import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

test('several XP tables change in one step', () => {
  const { run } = newTable()
  const own = () =>
    run('rules.get')
      .classes.map(({ xp }) => xp)
      .slice(0, 2)
  const [before, [first, second]] = [own(), run('rules.get').classes]
  const others = [{ classId: second.id, xp: ['1,700', '3400'] }]
  run('rules.setXpTable', { classId: first.id, xp: [1500, 3000], others })
  expect(own()).toEqual([
    [1500, 3000],
    [1700, 3400],
  ])
  run('history.undo')
  expect(own()).toEqual(before)
})

test('values typed for a feat named like one on another list are refused, not dropped', () => {
  const { run } = newTable()
  const tough = { listId: 'expert', name: 'Tough', repeatable: false, requires: [] }
  expect(() => run('rules.saveOption', { ...tough, hpPerLevel: 7 })).toThrow(
    /“Tough” is already among the .+, with other values/,
  )
  expect(run('rules.saveOption', { ...tough, hpPerLevel: 0 })).toEqual({ id: 'tough' })
})
