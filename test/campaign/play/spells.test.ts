import { describe, expect, test } from 'vitest'
import { datedTable } from '../../support/dated-table.ts'
import { bx, oswr } from '../../support/rulesets.ts'
import { withAnn } from './outfitted.ts'

const mage = (rules = oswr, level = 1) => withAnn(rules, { classId: 'magic-user', level })
const slotsOf = ({ pools }) =>
  pools[0].tiers.map(({ slots, spent }) => `${spent} of ${slots.value}`)

test('a spell takes its name and tier from the library, or is any name with a tier', () => {
  const { act, sheet } = mage()
  act('spells.learn', { name: 'magic missile' })
  expect(() => act('spells.learn', { name: 'Magic Missile' })).toThrow('already knows')
  expect(() => act('spells.learn', { name: 'Glimmer' })).toThrow('Give its tier')
  act('spells.learn', { name: 'Glimmer', tier: 2 })
  expect(sheet().casters[0].spells).toMatchObject([
    { name: 'Magic Missile', tier: 1, range: 'Far (120 ft)' },
    { name: 'Glimmer', tier: 2, range: '' },
  ])
  act('spells.forget', { name: 'glimmer' })
  expect(sheet().casters[0].counts.known).toBe(1)
})

test('a level 3 Magic-User ticks off 4 and 2 slots, and a rest restores them', () => {
  const { act, sheet, run, id } = mage(oswr, 3)
  const spend = (tier, spent) => act('spells.spendSlots', { poolId: 'magic-user', tier, spent })
  spend(1, 3)
  spend(2, 1)
  expect(() => spend(2, 3)).toThrow('Ann has 2 such slots')
  expect(slotsOf(sheet())).toEqual(['3 of 4', '1 of 2'])
  run('play.rest', { characterIds: [id] })
  expect(slotsOf(sheet())).toEqual(['0 of 4', '0 of 2'])
})

test('where a slot holds one spell, it may be prepared twice, and casting it spends the slot', () => {
  const { act, sheet, run, id } = mage(bx, 2)
  act('spells.learn', { name: 'Sleep', prepared: 2 })
  act('spells.prepare', { name: 'Sleep', used: 1 })
  expect(slotsOf(sheet())).toEqual(['1 of 2'])
  run('play.rest', { characterIds: [id] })
  expect(sheet().casters[0].spells).toMatchObject([{ prepared: 2, used: 0 }])
})

test('elsewhere a spell is prepared or it is not', () => {
  const { act, sheet } = mage()
  act('spells.learn', { name: 'Sleep', prepared: 2 })
  expect(sheet().casters[0].counts.prepared).toBe(1)
})

test('a reversed spell is one of its own', () => {
  const { act, sheet } = mage(bx)
  for (const name of ['light', 'darkness']) act('spells.learn', { name })
  expect(sheet().casters[0].spells.map(({ name }) => name)).toEqual(['Darkness', 'Light'])
})

test('spells outlast the class that brought them', () => {
  const { act, sheet, run, id } = mage()
  act('spells.learn', { name: 'Sleep' })
  run('party.correctOpening', {
    id,
    opening: { classes: [{ id: 'fighter', levels: 1 }] },
    coins: '',
  })
  expect(sheet()).toMatchObject({ casters: [], otherSpells: [{ name: 'Sleep' }] })
})

describe('a job that teaches a spell', () => {
  function copying(jobId = 'copy-spell') {
    const table = datedTable(undefined, { classId: 'magic-user' })
    const job = table.begin({ kind: 'ruled', jobId, subject: 'sleep', rank: 1 })
    const book = () => table.run('play.get', { id: table.aldric }).casters[0].spells
    return { ...table, job, book, sleep: { characterId: table.aldric, name: 'Sleep' } }
  }

  test('puts it in the book when it ends well, and takes it out if it is deleted', () => {
    const { run, advance, job, book, sleep } = copying()
    expect(book()).toEqual([])
    advance('+1')
    run('spells.prepare', { ...sleep, prepared: 1 })
    expect(book()).toMatchObject([{ name: 'Sleep', tier: 1, prepared: 1 }])
    expect(() => run('spells.forget', sleep)).toThrow('Delete or reopen that job')
    run('downtime.remove', { id: job })
    expect(book()).toEqual([])
  })

  test('teaches nothing until its check is passed', () => {
    for (const [face, spells] of [
      [1, 0],
      [20, 1],
    ]) {
      const { run, advance, job, book } = copying('research')
      advance('+7')
      run('downtime.roll', { id: job, face })
      expect(book()).toHaveLength(spells)
    }
  })

  test('teaches nothing if it is given up', () => {
    const { run, job, book } = copying()
    run('downtime.abandon', { id: job })
    expect(book()).toEqual([])
  })
})

test('the spells offered are those that they can cast and lack, and any other once it is typed', () => {
  const { act } = mage(bx)
  const offered = (text) => act('spells.suggest', { classId: 'magic-user', text })
  expect(offered('')).toHaveLength(12)
  act('spells.learn', { name: 'Sleep' })
  expect(offered('')).toHaveLength(11)
  expect(offered('fire b')).toEqual([{ name: 'Fire Ball', tier: 3, castable: false }])
})
