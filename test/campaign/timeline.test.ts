import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { FORWARD, makeMove, someMoves, withSomePast } from '../support/random-play.ts'
import { contentsOf, newTable } from '../support/table.ts'

function threeJoin() {
  const table = newTable()
  for (const name of ['Aldric', 'Brenna', 'Osric']) {
    table.join(name)
    table.campaign.environment.wait(60_000)
  }
  const [osric, brenna, aldric] = table.run('history.list').steps
  const names = () => table.run('party.list').map(({ name }) => name)
  return { ...table, aldric, brenna, osric, names }
}

test('the history is in plain words with times, latest first, a page at a time', () => {
  expect(threeJoin().run('history.list', { offset: 1, limit: 1 })).toMatchObject({
    count: 3,
    steps: [{ label: 'Added Brenna to the party', time: Date.UTC(2026, 11, 12, 12, 1) }],
  })
})

test('undoing to a change takes it and all after it, and redoing to one brings it and all before it', () => {
  const { run, aldric, brenna, names } = threeJoin()
  expect(run('history.undoTo', { id: aldric.id })).toEqual({ steps: 3 })
  expect(names()).toEqual([])
  expect(run('history.redoTo', { id: brenna.id })).toEqual({ steps: 2 })
  expect(names()).toEqual(['Aldric', 'Brenna'])
  expect(run('history.list')).toMatchObject({ count: 3, undone: 1 })
})

test('a change on the wrong side, or out of reach, is refused and nothing moves', () => {
  const { run, aldric, osric, names } = threeJoin()
  run('history.undo')
  expect(() => run('history.undoTo', { id: osric.id })).toThrow('is already undone')
  expect(() => run('history.redoTo', { id: aldric.id })).toThrow('is not undone')
  expect(() => run('history.undoTo', { id: 999 })).toThrow('no longer within reach')
  expect(names()).toEqual(['Aldric', 'Brenna'])
})

test('one leap back over any changes restores the campaign exactly, and so does the leap forward', async () => {
  await fc.assert(
    fc.property(someMoves, (moves) => {
      const table = withSomePast(newTable())
      const { run, campaign } = table
      const start = contentsOf(campaign)
      table.join('Late')
      const first = run('history.next').undo
      for (const move of moves) makeMove(table, move, FORWARD)
      const [end, last] = [contentsOf(campaign), run('history.next').undo]
      run('history.undoTo', { id: first.id })
      expect(contentsOf(campaign)).toEqual(start)
      run('history.redoTo', { id: last.id })
      expect(contentsOf(campaign)).toEqual(end)
    }),
    { numRuns: 25 },
  )
})
