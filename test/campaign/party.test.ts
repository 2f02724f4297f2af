import { expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

test('the GM is asked about a retainer whose employer has died, until they answer', () => {
  const { run, join, play } = newTable()
  const [aldric, brenna] = [join('Aldric'), join('Brenna')]
  const wick = join('Wick', { role: 'retainer', employerId: aldric })
  const asked = () => run('overview.needs').masterless.map(({ text }) => text)
  expect(asked()).toEqual([])
  play({ died: [aldric] })
  expect(asked()).toEqual(['Wick still serves Aldric, who is dead'])
  const about = [aldric, wick, brenna].map((id) => run('party.masterless', { among: [id] }).length)
  expect(about).toEqual([1, 1, 0])
  run('party.setRole', { id: wick, role: 'retainer', employerId: brenna })
  expect(asked()).toEqual([])
})

test('a name that another character has gets a caution, whatever its case', () => {
  const { run, join } = newTable()
  const id = join('Al')
  expect(run('party.namesake', { name: ' al ' })).toContain('Another character is called Al')
  expect(run('party.namesake', { name: 'Al', id })).toBeNull()
  expect(run('party.namesake', { name: 'Alf' })).toBeNull()
})
