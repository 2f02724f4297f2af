import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { linksIn } from '../../../src/markdown/links.ts'
import { Refusal } from '../../../src/rules/refusal.ts'
import { contentsOf } from '../../support/table.ts'
import { notebook, shown } from './notebook.ts'

test('a link finds a note by title, alias or as many folders as it gives, in any case', () => {
  const { note, leadsTo } = notebook()
  note('Ida’s Inn', '', { folder: 'Harrow/Places', aliases: ['The Eel'] })
  const names = ["ida's inn", 'THE EEL', 'Places/Ida’s Inn', 'Harrow/Places/Ida’s Inn.md']
  expect(leadsTo(...names)).toEqual(Array(4).fill('note 1'))
  expect(leadsTo('Harrow/Ida’s Inn', 'Ida', '')).toEqual([null, null, null])
})

test('a link finds a character by name, and a session by number or title', () => {
  const { join, session, leadsTo } = notebook()
  join('Guard #2')
  session('', 'Low Water')
  expect(leadsTo('Guard 2', 'session 1', 'Low Water')).toEqual([
    'character 1',
    'session 1',
    'session 1',
  ])
})

test('renaming a note that links to itself, and that a session links to, breaks neither', () => {
  const { run, note, session, bodyOf, recapOf, linkersOf, campaign } = notebook()
  const mill = note('Old Mill', 'See [[Old Mill#Cellar]].', { shared: true })
  const night = session('At the [[old mill]], [[Old Mill|that ruin]], not `[[Old Mill]]`.')
  const before = contentsOf(campaign)
  run('notes.edit', { id: mill, title: 'Burnt Mill' })
  expect(bodyOf(mill)).toBe('See [[Burnt Mill#Cellar|Old Mill]].')
  expect(recapOf(night)).toBe(
    'At the [[Burnt Mill|old mill]], [[Burnt Mill|that ruin]], not `[[Old Mill]]`.',
  )
  expect(linkersOf(mill)).toEqual(['Session 1'])
  expect(run('history.undo').label).toBe('Renamed Old Mill to Burnt Mill')
  expect(contentsOf(campaign)).toEqual(before)
})

test('undoing a rename leaves alone a link that had the new name all along', () => {
  const { run, note, bodyOf } = notebook()
  const mill = note('Old Mill')
  const diary = note('Diary', '[[Old Mill]] [[New Mill]]')
  run('notes.edit', { id: mill, title: 'New Mill' })
  run('history.undo')
  expect(bodyOf(diary)).toBe('[[Old Mill]] [[New Mill]]')
  run('history.redo')
  expect(bodyOf(diary)).toBe('[[New Mill|Old Mill]] [[New Mill]]')
})

test('links follow a character’s new name, and a session’s new title and number', () => {
  const { run, note, join, session, bodyOf } = notebook()
  const tam = join('Tam')
  const id = session('', 'Low Water')
  const diary = note('Diary', '[[Tam]] [[Session 1]] [[Low Water]]')
  run('party.relabel', { id: tam, name: 'Tamsin' })
  run('sessions.edit', { id, title: 'High Water', number: 40 })
  expect(bodyOf(diary)).toBe('[[Tamsin|Tam]] [[Session 40]] [[High Water|Low Water]]')
})

test('a newcomer does not take the links of whoever had its name', () => {
  const { note, join, bodyOf, linkersOf } = notebook()
  const [tam, mill] = [join('Tam'), note('Mill', '', { folder: 'Places' })]
  const diary = note('Diary', '[[Tam]]\n\n| [[Mill]] | x |')
  note('Tam')
  note('Mill')
  expect(bodyOf(diary)).toBe('[[Party/Tam|Tam]]\n\n| [[Places/Mill\\|Mill]] | x |')
  expect([linkersOf(tam, 'character'), linkersOf(mill)]).toEqual([['Diary'], ['Diary']])
})

test.each(['', 'Harrow'])(
  'a link to a note deleted from %j does not pass to its namesake',
  (folder) => {
    const { run, note, bodyOf, leadsTo, linkersOf } = notebook()
    const first = note('The Inn', '', { folder })
    const second = note('The Inn', '', { folder: 'Fen' })
    const diary = note('Diary', '[[The Inn]]')
    run('notes.remove', { id: first })
    const [{ target, label }] = linksIn(bodyOf(diary))
    expect([label, leadsTo(target), linkersOf(second)]).toEqual(['The Inn', [null], []])
    run('history.undo')
    expect([bodyOf(diary), linkersOf(first)]).toEqual(['[[The Inn]]', ['Diary']])
  },
)

test('a link that is written for the GM reads as the title does, with its # and brackets', () => {
  const { run, note, leadsTo } = notebook()
  const id = note('Room')
  run('prep.add', { kind: 'encounter', title: 'Ambush', body: 'In [[Room]].' })
  run('notes.edit', { id, title: 'Room #3 [east]' })
  const [{ target, label }] = run('links.suggest', { text: 'room' })
  expect([label, leadsTo(target)]).toEqual(['Room #3 [east]', ['note 1']])
  expect(run('links.back', { source: 'note', id }).from[0].mentions.map(shown)).toEqual([
    'In ‹Room #3 [east]›.',
  ])
})

test('a link by an alias that is dropped, or by a folder that is moved, still leads there', () => {
  const { run, note, bodyOf } = notebook()
  const id = note('Sedge', '', { folder: 'Fen/People', aliases: ['the hag'] })
  const diary = note('Diary', '[[the hag]] [[Fen/People/Sedge]]')
  run('notes.edit', { id, aliases: [] })
  run('notes.moveFolder', { from: 'Fen', to: 'Mere' })
  expect(bodyOf(diary)).toBe('[[Sedge|the hag]] [[Mere/People/Sedge|Sedge]]')
})

test('backlinks give each mention in its sentence, sessions first and latest first', () => {
  const { run, note, session } = notebook()
  const id = note('Sedge', '', { aliases: ['the hag'] })
  session('They met **[[Sedge]]**.\n\n- Later, [[the hag|she]] left.')
  note('Fen', '| home | [[Sedge]] |')
  session(`${'word '.repeat(40)}[[Sedge]] sang`)
  const { from } = run('links.back', { source: 'note', id })
  expect(from.map(({ title, mentions }) => [title, ...mentions.map(shown)])).toEqual([
    ['Session 2', `…${'word '.repeat(9)}‹Sedge› sang`],
    ['Session 1', 'They met ‹Sedge›.', 'Later, ‹she› left.'],
    ['Fen', 'home · ‹Sedge›'],
  ])
})

test('a half-typed link is offered notes, characters and sessions, by a name that leads there', () => {
  const { run, note, join, session } = notebook()
  join('Maud')
  note('Maud')
  note('Sedge', '', { aliases: ['Marsh Mother'] })
  session('', 'Mayhem')
  const offers = run('links.suggest', { text: 'ma' }).map(
    ({ target, label }) => `${target}|${label}`,
  )
  expect(offers).toEqual(['Party/Maud|Maud', 'Maud|Maud', 'Sedge|Marsh Mother', 'Session 1|Mayhem'])
})

test('through any renames, moves and undos, links lead where they did and the index is right', async () => {
  const name = fc.constantFrom('Mill', 'mill', 'Tam', 'Session 1', 'A|B', 'Søren', 'Wick')
  const id = fc.integer({ min: 1, max: 2 })
  const move = fc.oneof(
    fc.tuple(fc.constant('notes.edit'), fc.record({ id, title: name })),
    fc.tuple(
      fc.constant('notes.edit'),
      fc.record({ id, aliases: fc.array(name, { maxLength: 2 }) }),
    ),
    fc.tuple(fc.constant('notes.edit'), fc.record({ id, folder: fc.constantFrom('', 'a', 'b/a') })),
    fc.tuple(fc.constant('notes.add'), fc.record({ title: name, body: name })),
    fc.tuple(fc.constant('party.relabel'), fc.record({ id, name })),
    fc.tuple(fc.constant('sessions.edit'), fc.record({ id: fc.constant(1), title: name })),
  )
  await fc.assert(
    fc.property(fc.array(fc.tuple(move, fc.boolean()), { maxLength: 14 }), (moves) => {
      const { run, note, join, session, recapOf, leadsTo } = notebook()
      note('Mill', '', { folder: 'a' })
      note('Fen', '', { aliases: ['Søren'] })
      join('Tam')
      join('Wick')
      session('[[Mill]] [[Søren]] [[Tam]] [[Wick|him]] [[Dusk]] [[Session 1]]', 'Dusk')
      for (const [[command, input], undone] of moves) {
        try {
          run(command, input)
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
        if (undone) for (const way of ['undo', 'redo']) run(`history.${way}`)
        expect(leadsTo(...linksIn(recapOf(1)).map((link) => link.target)).join()).toBe(
          'note 1,note 2,character 1,character 2,session 1,session 1',
        )
      }
      expect(run('campaign.check')).toEqual([])
    }),
    { numRuns: 30 },
  )
})
