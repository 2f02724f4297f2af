import { expect, test } from 'vitest'
import { forPlayers } from '../../../src/campaign/notes/for-players.ts'
import { notebook } from './notebook.ts'

const KEPT = `${'a'.repeat(32)}.png`

function village() {
  const table = notebook()
  table.note('Quux the Hag', '', { folder: 'Quuxes', aliases: ['Granny'] })
  table.note('Mill', '# Wheel\n\n%%\n# Quux\n%%', { shared: true, aliases: ['Quux Lair'] })
  table.note('Ida %%quux%%', '', { shared: true })
  table.note('Odo %%quux%%', '')
  table.note('Ford', '', { shared: true, aliases: ['Weir %%quux%%'] })
  table.run('sessions.edit', { id: table.session(''), title: 'Night %%quux%%' })
  table.join('Tam')
  table.join('Wick %%quux%%')
  return table
}

test.each([
  ['[[Quux the Hag|an old woman]] waved', 'an old woman waved'],
  ['[[Granny]] waved', 'Granny waved'],
  ['[[Granny#Quux]] waved', 'Granny waved'],
  ['[[Quuxes/Nobody]] waved', 'Nobody waved'],
  ['`[[Quux the Hag|her]]`', '`her`'],
  ['[[Quux the Hag|2*3*4]]', '2\\*3\\*4'],
  ['Before\n\n![[Quux the Hag]]\n\nAfter', 'Before\n\nAfter'],
  [
    '[her](Quuxes/Quux%20the%20Hag.md) [web](https://example.com)',
    'her [web](https://example.com)',
  ],
  ['Seen\n\n[1]: Quuxes/Quux.md#Lair "Quux"\n[2]: <Quux the Hag.md>', 'Seen'],
  [
    '[Tam]: hurt\n[a][1]\n\n[1]: https://example.com',
    '[Tam]: hurt\n[a][1]\n\n[1]: https://example.com',
  ],
  ['Seen %%[a][1]%%\n\n[1]: https://example.com/quux\n[//]: # (quux)', 'Seen'],
  ['[her][hag] waved\n\n[hag]: Quux', 'her waved'],
  ['[a [b] monk](Quuxes/Quux.md) [c](Quux (d (e)).md)', 'a [b] monk c'],
  [
    '[[Quux the Hag|a [b] monk]], [[Quux|a monk] and [[Quux|a ] b]]',
    'a \\[b\\] monk, a monk and a  b',
  ],
  [
    '[[Granny|see [her](Quux.md)]] <a href="Quux.md">now</a><img src="quux.png">',
    'see her <a>now</a>',
  ],
  ['A ![[quux.png|300]] ![](quux.png) ![quux.png](a.png) ![[quux.png|map]]', 'A map'],
  ['[[quux.pdf]] and [quux.pdf](quux.pdf)', 'a file and a file'],
  [`![[${KEPT}|quux.png|300]] ![Map|200](${KEPT})`, `![[${KEPT}|300]] ![[${KEPT}|Map|200]]`],
  [
    'A[^quux] %%b[^2]%% c[^3] ^quux\n\n[^quux]: Seen\n[^2]: Quux\n[^3]: %%Quux%%',
    'A[^1] c\n\n[^1]: Seen',
  ],
  ['[[Mill]] [[Tam|he]] ![[Mill]]', '[[Mill]] [[Tam|he]] ![[Mill]]'],
  ['[[Mill#Wheel]] [[Mill#Quux]]', '[[Mill#Wheel|Mill]] [[Mill]]'],
  ['[[Quux Lair|the mill]]', '[[Mill|the mill]]'],
  ['| [[Quux Lair\\|it]] | [[Granny\\|her]] |', '| [[Mill\\|it]] | her |'],
  ['[[Ida]], [[Odo]] and [[Party/Wick]]', '[[Ida]], Odo and [[Wick]]'],
  ['[[Weir]] [[Night]]', '[[Ford|Weir]] [[Session 1|Night]]'],
  ['Seen. %%[[Mill]] and the rest', 'Seen.'],
])('players read %j as %j', (written, seen) => {
  expect(forPlayers(village().campaign, written)).toBe(seen)
})

test('renaming a hidden note changes nothing that players read, and breaks no link', () => {
  const { run, note, session, recapOf, linkersOf, campaign } = notebook()
  const id = note('The Stranger')
  const night = session('[[The Stranger]] paid.')
  run('notes.edit', { id, title: 'The Prior in disguise' })
  expect(forPlayers(campaign, recapOf(night))).toBe('The Stranger paid.')
  expect(linkersOf(id)).toEqual(['Session 1'])
})

test('a note that is shared after a rename reads as it was typed', () => {
  const { run, note } = notebook()
  const boatman = note('Boatman')
  const id = note('Ferry', 'Ask the [[Boatman]].')
  run('notes.edit', { id: boatman, title: 'Boatman, the traitor' })
  run('notes.edit', { id, shared: true })
  expect(run('notes.forPlayers', { id }).body).toBe('Ask the Boatman.')
})

test('a link never spells out the secret of a title or a folder, even once its note has gone', () => {
  const { run, note, session, recapOf, campaign } = notebook()
  note('Ida', '', { folder: 'Town' })
  const id = note('Stranger', '', { shared: true })
  const night = session('[[Stranger]] paid.')
  run('notes.edit', { id, title: 'Ida %%the spy%%', folder: 'Guests %%and/spies%%' })
  run('notes.remove', { id })
  expect(recapOf(night)).not.toMatch(/spy|spies/)
  expect(forPlayers(campaign, recapOf(night))).toBe('Stranger paid.')
})
