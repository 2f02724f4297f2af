import { expect, test } from 'vitest'
import { oswr } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

function stocked(...pairs) {
  // A game of its own, so that no library is behind the bestiary.
  const { run } = newTable({ ...oswr, id: 'homebrew' })
  run('bestiary.addMany', { monsters: pairs.map(([name, rating]) => ({ name, rating })) })
  const { id: sessionId } = run('sessions.begin')
  return { run, xpOf: (text) => run('foes.read', { sessionId, text })[0].meaning?.xp }
}

test.each([
  ['6 goblins', 'Goblin', 6],
  ['2 wolves', 'Wolf', 2],
  ['3 giant ants', 'Ant, Giant', 3],
  ['4 men-at-arms', 'Man-at-arms', 4],
  ['2 harpies', 'Harpy', 2],
  ['the Ghoul', 'ghouls', 1],
])('“%s” takes the rating of %s', (line, name, count) => {
  expect(stocked([name, '2']).xpOf(line)).toBe(count * 40)
})

test('a typed rating overrules the bestiary', () => {
  expect(stocked(['Goblin', '1']).xpOf('goblin 3 HD')).toBe(90)
})

test('namesakes that disagree, and mere likenesses, rate nothing', () => {
  const { xpOf } = stocked(['Goblin', '1'], ['goblin', '2'], ['Orc chief', '3'], ['Man', '1'])
  expect(['6 goblins', '2 orcs', '2 manes'].map(xpOf)).toEqual([undefined, null, null])
})

test('a rating that cannot be read is kept as written', () => {
  const { run, xpOf } = stocked(['Hydra', '5 to 12'])
  expect(run('bestiary.list').monsters).toMatchObject([
    { rating: '5 to 12', xp: null, doubt: expect.stringContaining('is a range') },
  ])
  expect(xpOf('hydra')).toBeNull()
})

test('half a line completes from any word of a name, keeping its count', () => {
  const { run } = stocked(
    ['Goblin chief', '2'],
    ['Goblin', '1'],
    ['Hobgoblin', '1'],
    ['Ant, Giant', '4'],
  )
  const complete = (text) => run('bestiary.complete', { text })
  expect(complete('6 gob')).toEqual(['6 Goblin, 1 HD', '6 Goblin chief, 2 HD'])
  expect(run('foes.read', { sessionId: 1, text: complete('2 giant a')[0] })[0].meaning.xp).toBe(320)
  expect(complete('6 goblins 2 HD')).toEqual([])
})

test('a foe from the log is offered as it was last rated, in the number now typed', () => {
  const { run } = stocked(['Goblin', '1'])
  const complete = (text) => run('bestiary.complete', { text })
  const sessionId = run('sessions.begin').id
  run('foes.add', { sessionId, text: '3 bog hags 4+1** HD\nbog hag\n6 goblins' })
  // Typed later, but met earlier.
  run('foes.add', { sessionId: 1, text: 'bog hag 2 HD' })
  expect(complete('2 bog')).toEqual(['2 bog hags, 4+1** HD'])
  expect(complete('Bog Hag')).toEqual(['Bog Hag, 4+1** HD'])
  expect(complete('2 goblins')).toEqual(['2 Goblin, 1 HD'])
  expect(complete('bog OR "troll*')).toEqual([])
})

test('the list is paged in order of name', () => {
  const { run } = stocked(['c', ''], ['B', ''], ['a', ''])
  expect(run('bestiary.list', { offset: 1, limit: 1 })).toMatchObject({
    count: 3,
    monsters: [{ name: 'B' }],
  })
})
