import { expect, test } from 'vitest'
import { notebook } from './notebook.ts'

const drawn = ({ rows }) =>
  rows.map((row) => ' '.repeat(row.depth) + (row.note?.title ?? `${row.name} (${row.count})`))

function harrow() {
  const book = notebook()
  const { note } = book
  note('Room 10', '', { folder: 'Harrow/Abbey', tags: ['ruin/wet', 'ruin/old'] })
  note('Room 2', '', { folder: 'Harrow/Abbey', kind: 'place', tags: ['ruin'] })
  note('Søren', '', { folder: 'Harrow', kind: 'person', aliases: ['The Miller'] })
  note('The bell', '', { kind: 'thread', closed: true })
  return book
}

test('branches come before notes, in natural order, and count all that is under them', () => {
  expect(drawn(harrow().run('notes.outline'))).toEqual([
    'Harrow (3)',
    ' Abbey (2)',
    '  Room 2',
    '  Room 10',
    ' Søren',
    'The bell',
  ])
})

test('a note with two tags is under each, and counts once above them', () => {
  expect(drawn(harrow().run('notes.outline', { by: 'tag' }))).toEqual([
    'No tag (2)',
    ' Søren',
    ' The bell',
    'ruin (2)',
    ' old (1)',
    '  Room 10',
    ' wet (1)',
    '  Room 10',
    ' Room 2',
  ])
})

test('a closed branch hides its notes, and a note says which branches lead to it', () => {
  const { run } = harrow()
  const opened = { 'kind/threads': false, 'kind/people': false, 'kind/other notes': false }
  expect(drawn(run('notes.outline', { by: 'kind', opened }))).toEqual([
    'Other notes (1)',
    'People (1)',
    'Places (1)',
    ' Room 2',
    'Threads (1)',
  ])
  expect(run('notes.branchesAbove', { by: 'kind', id: 4 })).toEqual([
    'kind/threads',
    'kind/threads/closed',
  ])
})

test.each([
  ['soren', ['Harrow (1)', ' Søren']],
  ['miller harrow', ['Harrow (1)', ' Søren']],
  ['#ruin/wet', ['Harrow (1)', ' Abbey (1)', '  Room 10']],
  ['"', []],
  ['%', []],
])('the filter %s goes by title, folder, alias and tag, as plain words', (filter, rows) => {
  const opened = { 'folder/Harrow': false }
  expect(drawn(harrow().run('notes.outline', { filter, opened }))).toEqual(rows)
})

test('a long shelf starts closed, and a filter says how many notes it has left out', () => {
  const { run } = notebook()
  const notes = Array.from({ length: 320 }, (_, n) => ({ title: `Hex ${n}`, folder: 'Map' }))
  run('notes.addMany', { notes })
  expect(drawn(run('notes.outline'))).toEqual(['Map (320)'])
  const { rows, unlisted } = run('notes.outline', { filter: 'hex' })
  expect(rows.length - 1 + unlisted).toBe(320)
  expect(unlisted).toBeGreaterThan(0)
})

test('each folder and tag in use is offered once', () => {
  const { run } = harrow()
  expect(run('notes.filings', { of: 'folder' })).toEqual(['Harrow', 'Harrow/Abbey'])
  expect(run('notes.filings', { of: 'tag' })).toEqual(['ruin', 'ruin/old', 'ruin/wet'])
})
