import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

test('renaming a class renames the list and the steps that are called after it', () => {
  const { run } = newTable()
  run('rules.saveClass', { id: 'fighter', name: 'Warrior ($&)' })
  run('rules.saveClass', { id: 'fighter', name: 'Warrior' })
  const { lists, steps } = run('rules.get')
  expect(lists.filter((list) => list.class).map(({ name }) => name)).toEqual([
    'Warrior feats',
    'Expert feats',
  ])
  expect(steps.find(({ id }) => id === 'fighter-feat').title).toBe('Warrior feat')
})

test("a class's starting boost can be set, moved and removed, and its model keeps its own", () => {
  const { run, join, member } = newTable()
  const boosted = (classId) =>
    member(join('Someone', { classId }))
      .sheet.abilities.filter(({ text }) => text === '+1')
      .map(({ id }) => id)
  const { id } = run('rules.saveClass', { name: 'Monk', like: 'fighter', boost: 'wis' })
  expect([boosted(id), boosted('fighter')]).toEqual([['wis'], ['str']])
  for (const boost of ['dex', null, 'con']) {
    run('rules.saveClass', { id, name: 'Monk', boost })
    expect(boosted(id)).toEqual(boost ? [boost] : [])
  }
  expect(() => run('rules.saveClass', { id, name: 'Monk', boost: 'luck' })).toThrow('"luck"')
})
