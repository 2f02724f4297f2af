import { expect, test } from 'vitest'
import { forPlayers } from '../../../src/campaign/notes/for-players.ts'
import { resolve } from '../../../src/campaign/search/links.ts'
import { linksIn } from '../../../src/markdown/links.ts'
import { importer } from '../../support/importing.ts'

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64')

async function vault(files, choices, table = importer()) {
  const preview = await table.bring(files, choices)
  const { store } = table.campaign
  const note = (name) => table.run('notes.get', { id: resolve(store, name).id })
  const leadsTo = (name) =>
    linksIn(resolve(store, name).body).map(({ target }) => {
      const found = resolve(store, target)
      return found && [found.detail, found.title].filter(Boolean).join('/')
    })
  return { ...table, ...preview, note, leadsTo }
}

test('front matter gives tags, aliases and a kind, and the rest of it is kept secret', async () => {
  const { note, campaign } = await vault({
    'World/Ida.md':
      '\ufeff---\r\ntags: [a, "#b"]\r\naliases: Willow\r\ntype: npc\r\nagent: 007\r\n---\r\nShe is #calm, not `#code`.',
  })
  expect(note('Willow')).toMatchObject({
    title: 'Ida',
    folder: 'World',
    kind: 'person',
    tags: ['a', 'b', 'calm'],
    shared: false,
  })
  expect(note('Ida').body).toContain('agent: 007')
  expect(forPlayers(campaign, note('Ida').body)).not.toContain('007')
})

test.each([
  ['---\ntags: [a\n---\nWords', 'Words\n\n> [!gm] Properties\n> tags: [a'],
  ['---\nis: spy: a\n---\nWords', 'Words\n\n> [!gm] Properties\n> is: spy: a'],
  ['---\nA motto\n---\nWords', '---\nA motto\n---\nWords'],
])('front matter that cannot be read is kept as text, and secret: %j', async (text, body) => {
  const { note, cautions } = await vault({ 'A.md': text })
  expect([note('A').body, cautions]).toEqual([body, [expect.stringContaining('kept as text')]])
})

test('every way of writing a link leads to the note meant', async () => {
  const { note, leadsTo } = await vault({
    'North/Start.md':
      '[[Inn]] [[South/Inn#Cellar|below]] [mill](../old-mill.md#The%20wheel) [x](<../South/Inn.md>) [y][r] [z](/vault/South/Inn.md)\n\n[r]: Inn.md\n\n`[code](Inn.md)` [web](https://example.com/Inn.md)',
    'North/Inn.md': '',
    'South/Inn.md': '',
    'old-mill.md': '# The Old Mill\nIt creaks.',
  })
  expect(leadsTo('Start')).toEqual([
    'North/Inn',
    'South/Inn',
    'The Old Mill',
    'South/Inn',
    'North/Inn',
    'South/Inn',
  ])
  expect(note('Start').body).toContain('[[South/Inn#Cellar|below]] [[The Old Mill#The wheel|mill]]')
  expect(note('Start').body).toContain('`[code](Inn.md)` [web](https://example.com/Inn.md)')
})

test('an imported link does not stray to an older note of the same title', async () => {
  const table = importer()
  table.run('notes.add', { title: 'Inn' })
  const { leadsTo } = await vault({ 'Start.md': '[[Inn]]', 'Town/Inn.md': '' }, {}, table)
  expect(leadsTo('Start')).toEqual(['Town/Inn'])
})

test('pictures that are shown come in, and every other file is accounted for', async () => {
  const { note, run, lines } = await vault({
    'A.md': '![[map.gif|200]] ![A map](art/map.gif) ![[gone.png]]',
    'art/map.gif': PIXEL,
    'art/spare.gif': PIXEL,
    'art/broken.png': 'no',
    'rules.pdf': '',
  })
  const [first, second] = linksIn(note('A').body)
  expect(run('pictures.get', { name: first.target }).base64).toBe(PIXEL.toString('base64'))
  expect(second).toMatchObject({ target: first.target, label: 'A map' })
  expect(lines[0].cautions).toEqual([expect.stringContaining('gone.png')])
  expect(Object.fromEntries(lines.map(({ place, fate }) => [place, fate]))).toEqual({
    'A.md': 'new',
    'art/broken.png': 'unread',
    'art/spare.gif': 'skipped',
    'rules.pdf': 'skipped',
  })
})

test("an admonition becomes a callout, and a plugin's block stays as it is", async () => {
  const query = '```dataview\nLIST [x](B.md)\n```'
  const { note } = await vault({
    'A.md': `\`\`\`ad-tip\ntitle: Psst\nSee [it](B.md).\n\`\`\`\n${query}`,
    'B.md': '',
  })
  expect(note('A').body).toBe(`> [!tip] Psst\n> See [[B|it]].\n\n${query}`)
})

test('a note that differs from the one in the campaign never replaces it', async () => {
  const { bring, note } = await vault({ 'A.md': 'First' })
  expect((await bring({ 'A.md': 'Second' })).problems).toEqual([
    expect.stringContaining('is here already'),
  ])
  expect(note('A').body).toBe('First')
})

test('files whose titles a link could not tell apart both come in', async () => {
  expect((await vault({ 'Inn.md': 'a', 'INN.md': 'b' })).added).toBe(2)
})

test('session notes become settled sessions with secret recaps, unless their date is in doubt', async () => {
  const files = {
    'Sessions/Session 12 - The Crypt.md':
      '---\ndate: 25/02/2024\n---\nThe duke did it.\n\n```\nTruly.\n```\n# So',
    'Sessions/Session 13.md': '---\ndate: 01/02/2024\n---\n[[Session 12 - The Crypt]]',
    'Sessions/2024-04-01 Home.md': 'Rest.',
  }
  const { campaign, cautions, leadsTo, run, bring } = await vault(files, { sessions: true })
  const sessions = campaign.store.all(
    'SELECT number, title, played_on, recap FROM session ORDER BY 1',
  )
  expect(sessions).toMatchObject([
    { number: 12, title: 'The Crypt', played_on: '2024-02-25' },
    { number: 14, title: 'Home', played_on: '2024-04-01' },
  ])
  expect(sessions.map(({ recap }) => forPlayers(campaign, recap).trim())).toEqual(['', ''])
  expect(cautions).toEqual([expect.stringContaining('2024-02-01 or 2024-01-02')])
  expect(leadsTo('Session 13')).toEqual(['Session 12: The Crypt'])
  expect(run('overview.needs').unsettled).toEqual([])
  expect((await bring(files, { sessions: true })).added).toBe(0)
})

test('a vault that has grown adds the next session, with links to the earlier ones', async () => {
  const first = { 'Sessions/2024-01-05 Out.md': 'Out.' }
  const table = await vault(first, { sessions: true })
  const grown = {
    'Sessions/2024-01-05 Out.md': 'Out, edited.',
    'Sessions/2024-01-12 Back.md': '[[2024-01-05 Out]]',
  }
  const { added, problems, leadsTo } = await vault(grown, { sessions: true }, table)
  expect([added, problems]).toEqual([1, [expect.stringContaining('is here already')]])
  expect(leadsTo('Session 2')).toEqual(['Session 1: Out'])
})
