import { expect, test } from 'vitest'
import { datedTable } from '../../support/dated-table.ts'

const research = (rank) => ({ kind: 'ruled', jobId: 'research', rank })

test('someone who casts no spells is offered no research or copying, and is refused them', () => {
  const { run, begin } = datedTable()
  expect(run('downtime.offers').people[0].ranks).toEqual({ 'copy-spell': 0, research: 0 })
  expect(() => begin(research(1))).toThrow('Aldric casts no spells')
})

test('a level 3 Magic-User researches up to tier 2, which is flagged if they turn out to be level 1', () => {
  const { run, begin, aldric, member } = datedTable(undefined, { classId: 'magic-user', level: 3 })
  expect(run('downtime.offers').people[0].ranks.research).toBe(2)
  expect(() => begin(research(3))).toThrow('Aldric casts nothing above tier 2')
  begin(research(2))
  const opening = { classes: [{ id: 'magic-user', levels: 1 }] }
  run('party.correctOpening', { id: aldric, opening, coins: '3000' })
  expect(member(aldric).flags[0].text).toMatch('casts nothing above tier 1')
})
