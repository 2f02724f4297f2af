import { expect, test } from 'vitest'
import { audienceOf } from '../../src/campaign/players/audience.ts'
import { importer } from '../support/importing.ts'
import { newTable } from '../support/table.ts'

const CAUSE = 'cannot hold a secret'

function inSession() {
  const table = newTable()
  return { ...table, sessionId: table.play({ attendees: [table.join('Aldric')], settle: false }) }
}

test.each([
  ['loot', 'ring %%cursed%% 50 gp', ['ring 50 gp']],
  ['loot', '50 gp %%forged', ['50 gp']],
  ['loot', '1x "old %%cursed%% ring"', ['1x "old ring"']],
  ['loot', '> [!gm] ring', []],
  ['foes', 'ogre %%the duke%% 4 HD', ['ogre 4 HD']],
])('a line of %s with a secret says why, and offers the rest: %s', (kind, text, readings) => {
  const { run, sessionId } = inSession()
  expect(run(`${kind}.read`, { sessionId, text })).toMatchObject([{ sure: false, readings }])
  expect(() => run(`${kind}.add`, { sessionId, text })).toThrow(CAUSE)
})

test.each([
  ['loot', '[[The Traitor|silver]] ring 50 gp', 'silver ring 50 gp'],
  ['loot', '[silver](Plots/Traitor.md) ring 50 gp', 'silver ring 50 gp'],
  ['foes', '[[The Traitor|ogre]] 4 HD', 'ogre 4 HD'],
])('a line of %s with a link is offered with only its words: %s', (kind, text, offered) => {
  const { run, sessionId } = inSession()
  const readings = run(`${kind}.read`, { sessionId, text })
  expect(readings).toMatchObject([{ sure: false, readings: [offered] }])
})

test('an imported item with a link in its name tells players only the link’s words', async () => {
  const { bring, campaign } = importer()
  await bring({ 'loot.csv': 'Item,Value,Magic\nRing of [[The Traitor|a monk]],50 gp,no' })
  const names = audienceOf(campaign, 'players').campaign.store.column('SELECT name FROM item')
  expect(names).toEqual(['Ring of a monk'])
})

test.each(['ruby\r\n%%\r\nidol\r\n%%\r\nrope', 'ruby\n> [!gm]\n> idol\n\nrope'])(
  'each line within a pasted secret is held back: %j',
  (text) => {
    const { run, sessionId } = inSession()
    const added = run('loot.read', { sessionId, text }).filter(({ sure }) => sure)
    expect(added.map(({ line }) => line)).toEqual(['ruby', 'rope'])
  },
)

test('no other way of naming an item or a foe takes a secret', () => {
  const { run, sessionId } = inSession()
  const name = 'mimic %%the duke%%'
  const [id] = run('loot.add', { sessionId, text: 'ring' }).ids
  const partId = run('prep.add', { kind: 'encounter' }).id
  const monster = run('bestiary.add', { name: 'mimic' })
  for (const [command, input] of [
    ['loot.rewrite', { id, text: name }],
    ['plannedLoot.add', { partId, text: name }],
    ['plannedFoes.add', { partId, text: name }],
    ['bestiary.add', { name }],
    ['bestiary.edit', { id: monster.id, name }],
    ['treasury.editItem', { id: 1, name }],
    ['treasury.deal', { kind: 'purchase', to: 2, what: name, sum: '0' }],
  ]) {
    expect(() => run(command, input), command).toThrow(CAUSE)
  }
})

test.each([
  'Item,Value\nRing %%cursed%%,50\nRuby,10',
  'Item,Qty\n50 gp %%forged%%,\nRuby,1',
  'Monster,HD\nOgre %%the duke%%,4\nOrc,1',
])('an import turns away only the row whose name holds a secret: %j', async (csv) => {
  const { lines } = await importer().bring({ 'sheet.csv': csv })
  expect(lines.filter(({ fate }) => fate !== 'skipped')).toMatchObject([
    { fate: 'unread', detail: expect.stringContaining(CAUSE) },
    { fate: 'new' },
  ])
})
