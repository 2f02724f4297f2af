import { expect, test } from 'vitest'
import { audienceOf } from '../../src/campaign/players/audience.ts'
import { usualPaper } from '../../src/reports/report.ts'
import { pictureSaying } from '../support/secrets.ts'
import { printingTable } from './abbey.ts'

const MARGIN = 45

function expectWithinMargins({ pages }) {
  for (const { runs, width } of pages) {
    expect(runs.filter(({ x, width: run }) => x < MARGIN || x + run > width - MARGIN)).toEqual([])
  }
}

function printRecap(recap, edition = 'players') {
  const { play, write, print } = printingTable()
  const id = play({ settle: false })
  write(id, recap)
  return print(id, edition)
}

test('an empty session is one page, on either paper', async () => {
  const { play, print } = printingTable()
  const id = play({ settle: false })
  const sizes = async (paper) =>
    (await print(id, 'players', paper)).pages.map((page) =>
      [page.width, page.height].map(Math.round),
    )
  expect(await sizes('a4')).toEqual([[595, 842]])
  expect(await sizes('letter')).toEqual([[612, 792]])
})

test('the usual paper goes by the region', () => {
  const papers = ['en-US', 'fr-CA', 'en-GB', 'de', 'ja'].map((locale) => usualPaper(locale))
  expect(papers).toEqual(['letter', 'letter', 'a4', 'a4', 'a4'])
})

test('300 finds are all listed, under a header on every page', async () => {
  const { join, play, print } = printingTable()
  for (let n = 1; n <= 12; n++) join(`Hero ${n}`)
  const pdf = await print(play({ loot: ['garnet 12 gp\n'.repeat(300)] }))
  expect(pdf.text.match(/garnet/g)).toHaveLength(300)
  expect(pdf.text.match(/\+300 /g)).toHaveLength(12)
  for (const { text } of pdf.pages.filter((page) => page.text.includes('garnet'))) {
    expect(text).toContain('FIND FATE VALUE')
  }
  expectWithinMargins(pdf)
})

test('a short table of treasure is not parted from its total', async () => {
  const { join, play, print, write } = printingTable()
  join('Ann')
  const id = play({ loot: ['Idol 5 gp', 'Cup 2 gp'] })
  // The table moves down a line each time, and so over the foot of the page.
  const places = new Set()
  for (let lines = 40; lines <= 43; lines++) {
    write(id, 'On.\n'.repeat(lines))
    const { pages } = await print(id)
    const place = pages.findIndex(({ text }) => text.includes('Idol'))
    expect(pages[place].text).toContain('Brought home 7 gp')
    places.add(place)
  }
  expect([...places]).toEqual([0, 1])
})

test('a 200-character word wraps wherever it is typed', async () => {
  const word = 'W'.repeat(200)
  const { join, play, print, printDocument, write, run } = printingTable()
  const characterId = join(word, { player: word })
  const id = play({
    loot: [`${word.slice(20)} (not magic) 5 gp`],
    foes: [`${word.slice(20)} 1 HD`],
  })
  run('campaign.rename', { name: word })
  run('sessions.edit', { id, title: word })
  const places = ['@', '# @', '- `@`', '```\n@\n```', '|@|@|\n|-|-|', '> [!gm] @']
  write(id, places.join('\n\n').replaceAll('@', word))
  run('notes.add', { title: word, body: word, kind: 'thread' })
  run('prep.add', { kind: 'scene', title: word, body: `[[${word}]]` })
  const to = run('party.get', { id: characterId }).accountId
  run('treasury.deal', { kind: 'purchase', to, what: `1x "${word.slice(20)}"`, sum: '0 gp' })
  const [{ id: itemId }] = run('play.get', { id: characterId }).gear
  run('gear.countAs', { id: itemId, countsAs: 'Dagger' })
  run('spells.learn', { characterId, name: word, tier: 1 })
  run('notes.add', { title: word, folder: 'Spells', body: word, shared: true })
  const fieldId = run('fields.add', { name: word, onRoster: true }).id
  run('fields.fill', { characterId, fieldId, value: word })
  const absent = join('Late')
  expectWithinMargins(await print(id, 'gm'))
  expectWithinMargins(await printDocument('missed', { characterId: absent }))
  for (const document of ['sheet', 'roster', 'statement', 'chronicle', 'prep']) {
    expectWithinMargins(await printDocument(document, { characterId, edition: 'gm' }))
  }
})

test('a huge picture is scaled onto the page, and a damaged one gives way to its label', async () => {
  const { play, write, print, run } = printingTable()
  const keep = (bytes) => run('pictures.add', { base64: bytes.toString('base64') }).name
  const huge = keep(pictureSaying('map', 3000, 5000))
  const damaged = keep(pictureSaying('torn', 50, 50).subarray(0, 60))
  const id = play({ settle: false })
  write(id, `![[${huge}|The map]]\n\n![[${damaged}|Torn]]\n\nAfter.`)
  const { pages, pictures, text } = await print(id)
  expect(pictures).toEqual(['3000×5000'])
  expect(pages).toHaveLength(1)
  expect(text).toContain('The map [Torn] After.')
})

test('half of a surrogate pair does not stop the PDF', async () => {
  const { join, printDocument, campaign } = printingTable()
  join('Ann')
  Object.defineProperty(audienceOf(campaign, 'players').campaign, 'name', {
    value: 'a\ud83d \\ud83d',
  })
  expect((await printDocument('roster')).title).toBe('a\uFFFD \\ud83d · Party roster')
})

test('every part of Markdown is set', async () => {
  const { text, links, bookmarks } = await printRecap(
    [
      '# Heading',
      '*em* **strong** ~~struck~~ `code` [site](https://example.com/) [[Note|label]] ![[a.png|map]]',
      '- bullet\n  - inner\n- [x] done\n-',
      '7. seventh',
      '> quote',
      '> [!tip] Title\n> callout',
      '```\nfenced\n```',
      '---',
      '|left|right|\n|-|-:|\n|one||',
      '==marked==[^a] ^block1\n\n[^a]: footnote',
    ].join('\n\n'),
  )
  expect(text).toMatch(
    /Heading em strong struck code site label map .*bullet .*inner .*done .*7\. seventh quote Title callout fenced left right one marked ?1 1\. footnote/,
  )
  expect(links).toEqual(['https://example.com/'])
  expect(bookmarks).toContain('Heading')
})

test.each([
  ['quotes', `${'>'.repeat(60)} deep`],
  ['lists', `${'- '.repeat(30)}deep`],
  ['emphasis', `${'- '.repeat(6)}${'*a _b '.repeat(15)}deep${' b_ a*'.repeat(15)}`],
  ['secrets', `${'> [!gm] '.repeat(30)}deep`],
  ['columns', `${'|cell'.repeat(40)}|deep|\n${'|-'.repeat(41)}|`],
  ['empty marks', '#\n\n>\n\n```\n```\n\n||\n|-|\n\n> [!gm]\n\n%%%% deep %% %%\n\n99999999. x'],
])('%s beyond reason still fit the page', async (_, recap) => {
  const pdf = await printRecap(recap, 'gm')
  expect(pdf.text).toContain('deep')
  expectWithinMargins(pdf)
})

test('Typst’s markup in a name or a recap stays text', async () => {
  const markup = '#panic("x") $a^2$ @ref <label> // c'
  const { join, play, print, write } = printingTable()
  join(markup)
  const id = play()
  write(id, markup)
  expect((await print(id)).text.split(markup)).toHaveLength(4)
})

test('Latin, Greek and Cyrillic are always drawn, and other scripts are drawn or reported', async () => {
  const { text, missing } = await printRecap('Żaneta, Борис, Ωμέγα, 龍の巣')
  expect(text).toContain('Żaneta, Борис, Ωμέγα,')
  if (missing.length === 0) expect(text).toContain('龍の巣')
  else expect('龍の巣').toContain(missing.join(''))
})

test('a character that no font has is named, once', async () => {
  expect((await printRecap('a \u{3FFFD} b **\u{3FFFD}**')).missing).toEqual(['\u{3FFFD}'])
})

test('a right-to-left paragraph starts at the right margin', async ({ skip }) => {
  const { pages, missing } = await printRecap('שלום עולם')
  skip(missing.length > 0, 'This machine has no Hebrew font')
  const [{ runs, width }] = pages
  expect(runs.find(({ text }) => /[א-ת]/.test(text)).x).toBeGreaterThan(width * 0.75)
})
