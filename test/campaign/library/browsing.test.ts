import { describe, expect, test } from 'vitest'
import { listShipped } from '../../../src/api/hosting/library.ts'
import { bx, cosmic, oswr, srd5e } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

const factsOf = ({ chief, attacks, facts }) =>
  Object.fromEntries([...chief, ...attacks, ...facts].map(({ label, text }) => [label, text]))

describe('the list', () => {
  const { run } = newTable(bx)
  const names = (search) => run('library.list', search).rows.map(({ name }) => name)

  test.each([
    ['wolves', 'Wolf'],
    ['owlbear', 'Owl Bear'],
    ['bugb', 'Bugbear'],
    ['doppelganger', 'Doppelgänger'],
    ['light wounds', 'Cure Light Wounds'],
  ])('puts first for “%s” the best fit of any kind', (find, name) => {
    expect(names({ find })[0]).toBe(name)
  })

  test('is filtered by Hit Dice whatever their pluses, and by the tier on one class’s list', () => {
    expect(names({ kind: 'monsters', grade: '3 HD', tag: 'Chaotic' })).toContain('Bugbear')
    const { grades } = run('library.list', { kind: 'spells' })
    const holding = (tag) => names({ kind: 'spells', find: 'hold person', tag, grade: grades[1] })
    expect(['Cleric', 'Magic-user'].map(holding)).toEqual([['Hold Person'], []])
  })

  test('of a game with no library has only the GM’s own', () => {
    const { run } = newTable(cosmic)
    expect(run('library.list')).toMatchObject({ count: 0, hasShipped: false })
    run('bestiary.add', { name: 'Drone' })
    expect(run('library.list').rows).toMatchObject([{ name: 'Drone', id: 1 }])
  })
})

test('a stat block gives figures in the game’s own terms', () => {
  const { run } = newTable(bx)
  const block = (kind, name) => factsOf(run('library.get', { kind, name }).block)
  expect(block('monsters', 'bugbear')).toMatchObject({ AC: '5 [14]', XP: '50', Morale: '9' })
  expect(block('gear', 'chainmail')).toMatchObject({ AC: '5 [14]', Price: '40 gp' })
  expect(block('gear', 'torch').Price).toBe('1 gp for 6')
})

test.each([oswr, bx, srd5e])(
  'every entry of $shortName has a rating or a price that it can read',
  (rules) => {
    for (const { entry } of listShipped(rules, 'monsters', ''))
      expect(entry.xp).toBeTypeOf('number')
    for (const { entry } of listShipped(rules, 'gear', ''))
      expect(entry.price === null).toBe(entry.priceText === '')
  },
)

test.each([
  ['monsters', 'White Ape', 'Ape, White'],
  ['monsters', 'Hydra (7 HD)', 'Hydra'],
  ['monsters', 'Black Bear', 'Bear'],
  ['monsters', 'Orc Leader', 'Orcs'],
  ['monsters', 'Doppelgänger', 'Doppelganger'],
  ['spells', 'Bless', '2 - Bless'],
])('among %s, %s shows the note “%s”', (kind, name, title) => {
  const { run } = newTable(bx)
  run('notes.add', { title: `${title} lair`, body: 'Another thing.' })
  run('notes.add', { title, body: `# ${title}\n\nIts words.` })
  expect(run('library.get', { kind, name }).note).toMatchObject({ title, body: 'Its words.' })
})

describe('a card', () => {
  const { run } = newTable(oswr)
  run('notes.add', { title: 'Mill', body: 'Ruined.\n\n## Cellar\n\nFlooded.' })
  run('notes.add', { title: 'Tough', body: 'Hard to kill.' })
  const card = (of, name, more) => run('library.card', { of, name, ...more })

  test('on a link shows where it leads, or else the entry of that name', () => {
    expect(card('link', 'Mill', { heading: 'Cellar' }).texts[0].body).toBe('## Cellar\n\nFlooded.')
    expect(card('link', 'bugbears').block.name).toBe('Bugbear')
    expect(card('link', 'Nowhere')).toBeNull()
  })

  test('on a feat shows what the rules and the GM say of it', () => {
    const { block, texts } = card('feat', 'Tough')
    expect([factsOf(block).Gives, texts[0].body]).toEqual([
      expect.stringMatching(/HP a level/),
      'Hard to kill.',
    ])
  })

  test('on a foe that may be one of several shows none of them', () => {
    expect(card('monsters', 'hydra')).toBeNull()
  })
})
