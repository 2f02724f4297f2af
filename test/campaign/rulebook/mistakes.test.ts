import { expect, test } from 'vitest'
import { restoreArchive } from '../../../src/exchange/archive/restore.ts'
import { writeArchive } from '../../../src/exchange/archive/write.ts'
import { houseRuled, oswr } from '../../support/rulesets.ts'
import { fixedEnvironment, newTable } from '../../support/table.ts'

test('a form cannot make an option require itself', () => {
  const brawler = { listId: 'general', id: 'brawler', name: 'Brawler' }
  expect(() =>
    newTable().run('rules.saveOption', { ...brawler, requires: ['stunning-strike'] }),
  ).toThrow('Brawler requires itself, by way of Stunning Strike')
})

test('a campaign whose rules already hold a mistake is still played, changed and restored', () => {
  const mistaken = houseRuled(oswr, ({ classes, lists }) => {
    delete classes[0].hitDie
    lists[0].options[0].requires = [lists[0].options[0].id]
  })
  const { run, join, campaign } = newTable(mistaken)
  join('Aldric')
  run('rules.saveClass', { id: 'fighter', name: 'Warrior' })
  const copy = restoreArchive('a.json', String(writeArchive(campaign)), fixedEnvironment()).campaign
  expect(newTable(mistaken, copy).run('party.list')[0].classText).toBe('Warrior 1')
})
