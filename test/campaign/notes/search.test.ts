import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sources } from '../../../src/campaign/search/sources.ts'
import { notebook, shown } from './notebook.ts'

test.each([
  ['Éowulf', 'eow'],
  ['Łucja', 'lucja'],
  ['Søren', 'soren'],
  ["D'Arcy", "d'arcy"],
  ['D’Arcy', "d'arcy"],
  ["d'Arcy", 'darcy'],
  ['D’Arcy', 'arcy'],
  ['Darcy', "d'arcy"],
  ["Kal'tha'zar", 'kalthaz'],
  ['half-elf', 'half-elf'],
  ['half-elf', 'halfelf'],
  ['potion', 'potions'],
  ['wolf', 'wolves'],
  ['rubies', 'ruby'],
  ['lizardmen', 'lizardman'],
  ['Osric', 'osrik'],
  ['Osric', 'orsic'],
  ['Osric', 'ossric'],
  ['Osric', 'sric'],
  ['Дракон', 'дрокон'],
  ['古代龍の洞窟', '洞窟'],
  ['Straße', 'STRASSE'],
  ['Ærin', 'aer'],
  ['Ёлка', 'елк'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΥΣ'],
  ['İzmir', 'izmir'],
  ['שָׁלוֹם', 'שלום'],
  ['مُحَمَّد', 'محمد'],
  ['ｺﾞﾌﾞﾘﾝ', 'ゴブ'],
  ['드래곤', '드래'],
  ['ถ้ำมังกร', 'มังกร'],
  ['किला', 'कि'],
])('%s is found by %s, in a title and in a body, and is marked there', (word, text) => {
  const { run, note } = notebook()
  note('Diary', `They spoke of ${word} at length.`)
  note(word)
  note('Other', '窟の洞 half an elf')
  const [titled, mentioned, ...rest] = run('search.find', { text })
  expect([titled.title, mentioned.title, rest]).toEqual([word, 'Diary', []])
  expect(shown(titled.heading)).toContain('‹')
  expect(shown(mentioned.excerpt)).toMatch(/^They spoke of \S*‹.+›\S* at length\.$/)
})

test('the very title comes first, then other titles, then bodies that say it most', () => {
  const { note, titles } = notebook()
  note('Often', 'mill mill mill race')
  note('Once', 'a mill by the race')
  note('The Old Mill')
  note('Mill')
  note('Miller')
  expect(titles('mill')).toEqual(['Mill', 'Miller', 'The Old Mill', 'Often', 'Once'])
})

test('the very title is found among any number of newer ones that begin alike', () => {
  const { run, note, titles } = notebook()
  note('Mill')
  run('notes.addMany', { notes: Array.from({ length: 300 }, (_, n) => ({ title: `Mill ${n}` })) })
  expect(titles('mill')[0]).toBe('Mill')
})

test('every word must match, whether in the title, an alias, a tag or the body', () => {
  const { run, note, titles } = notebook()
  note('Sedge', '# Wants\n\nShe keeps the **[[Bell|clapper]]** <b>.', {
    aliases: ['Hag'],
    tags: ['fen'],
  })
  expect(titles('sedge hag fen clap')).toEqual(['Sedge'])
  expect(titles('sedge prior')).toEqual([])
  const excerpt = (text) => shown(run('search.find', { text })[0].excerpt)
  expect(['clap', 'hag', 'fen', 'sedge'].map(excerpt)).toEqual([
    'She keeps the ‹clapper› <b>.',
    '‹Hag›',
    '#‹fen›',
    'She keeps the clapper <b>.',
  ])
})

test('characters, recaps, treasure and foes are found, each once', () => {
  const { run, join, play, session } = notebook()
  const attendees = [join('Barrow Jack')]
  play({ attendees, foes: ['barrow wight 4 HD'], loot: ['barrow hoard of 40 gp', 'barrow key'] })
  play({ attendees, foes: ['barrow wight 4 HD'] })
  session('Into the barrow.')
  const hits = run('search.find', { text: 'barrow' })
  expect(hits.map(({ source, sessionId }) => [source, sessionId])).toEqual([
    ['character', undefined],
    ['item', 1],
    ['loot', 1],
    ['foe', 2],
    ['session', undefined],
  ])
})

test('the index follows an edit, a deletion and their undoing', () => {
  const { run, note, titles } = notebook()
  const id = note('Diary', 'eels')
  run('notes.write', { id, body: 'pike' })
  run('notes.remove', { id })
  expect([titles('eels'), titles('pike')]).toEqual([[], []])
  run('history.undo')
  expect([titles('eels'), titles('pike')]).toEqual([[], ['Diary']])
  run('history.undo')
  expect([titles('eels'), titles('pike')]).toEqual([['Diary'], []])
  expect(run('campaign.check')).toEqual([])
})

test('the check notices words missing from the index', () => {
  const { run, note, campaign } = notebook()
  campaign.store.run(
    'DELETE FROM derived_body_search WHERE rowid = ?',
    BigInt(note('Diary', 'eels')),
  )
  expect(run('campaign.check')).toMatchObject([{ figures: 'body_word' }])
})

test('anything typed is a safe query', async () => {
  const { run, note, titles } = notebook()
  note('Near or not', 'title: "and" (more)*')
  for (const text of ['NEAR(', 'OR NOT', 'title:', '"and', '^more*', '-near']) {
    expect(titles(text)).toEqual(['Near or not'])
  }
  const hostile = fc.string({ unit: fc.constantFrom(...'"*()^:-+ a\0\u0301{}', '\ud800', 'OR') })
  await fc.assert(
    fc.property(fc.oneof(hostile, fc.string({ unit: 'binary' })), (text) => {
      for (const name of ['search.find', 'links.suggest']) {
        expect(run(name, { text }).length).toBeLessThan(2)
      }
    }),
  )
})

test('a source with hundreds of matches hides none from the others', () => {
  const { run, join, play, note } = notebook()
  const attendees = [join('Barrow Jack')]
  const many = (count, line) => Array.from({ length: count }, (_, n) => line(n))
  note('Barrow road')
  const loot = many(150, (n) => `barrow ${'key'.repeat(1 + (n % 2))}`)
  play({ attendees, foes: many(60, () => 'barrow wight 4 HD'), loot })
  expect(run('search.find', { text: 'barrow' }).map(({ title }) => title)).toEqual([
    'Barrow Jack',
    'Barrow road',
    'barrow key',
    'barrow keykey',
    'barrow wight',
  ])
})

test('the start of a word finds every word that begins so, as those come and go', () => {
  const { run, note, titles } = notebook()
  note('One', 'the smuggler')
  expect([titles('smug'), titles('the-smug'), titles('smugness')]).toEqual([['One'], ['One'], []])
  const id = note('Two', 'the smugglers')
  note('Three', 'the smug洞')
  expect(titles('smug').sort()).toEqual(['One', 'Three', 'Two'])
  expect(titles('smuggler').sort()).toEqual(['One', 'Two'])
  run('notes.remove', { id })
  expect(titles('smuggler')).toEqual(['One'])
})

test('each source has a code of its own, since the file stores it', () => {
  const codes = Object.values(sources).map(({ code }) => code)
  expect([...new Set(codes)]).toEqual(codes)
})

test('a word in its other number comes after the word as typed, and must be whole', () => {
  const { note, titles } = notebook()
  for (const title of ['Ant', 'Antechamber', 'Giant ants']) note(title)
  expect(titles('ants')).toEqual(['Giant ants', 'Ant'])
})

test('a near miss is offered, as such, only when nothing has the word as it was typed', () => {
  const { run, join, note } = notebook()
  const found = (text) => run('search.find', { text }).map(({ title, isNear }) => [title, isNear])
  join('Osric the Bold')
  expect(['osrik', 'bold osrik', 'osrik timid', 'ozrik', 'tha'].map(found)).toEqual([
    [['Osric the Bold', true]],
    [['Osric the Bold', true]],
    [],
    [],
    [],
  ])
  note('Osrik')
  expect(found('osrik')).toEqual([['Osrik', false]])
})

test("a planned foe or find leads to its part of the plan, until it is the log's", () => {
  const { run, titles } = notebook()
  const partId = run('prep.add', { kind: 'encounter', title: 'The ford' }).id
  const [id] = run('plannedFoes.add', { partId, text: 'troll 6 HD' }).ids
  const parcel = run('prep.add', { kind: 'parcel' }).id
  run('plannedLoot.add', { partId: parcel, text: 'jade idol 300 gp' })
  const [hit] = run('search.find', { text: 'troll' })
  expect([hit.source, hit.id, shown(hit.excerpt)]).toEqual(['plan', partId, '‹troll›, 6 HD'])
  expect(titles('jade')).toEqual(['Treasure parcel'])

  run('plannedFoes.rewrite', { id, text: 'ogre 4 HD' })
  expect([titles('troll'), titles('ogre')]).toEqual([[], ['The ford']])
  run('prep.use', { id: partId })
  expect(titles('ogre')).toEqual(['ogre'])
  expect(run('campaign.check')).toEqual([])
})

test("a list's filter ignores apostrophes too", () => {
  const { run, join } = notebook()
  join('D’Arcy')
  for (const text of ['darcy', "d'arcy"])
    expect(JSON.stringify(run('party.find', { text }))).toContain('D’Arcy')
})
