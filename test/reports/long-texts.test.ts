import { expect, test } from 'vitest'
import { parseMarkdown } from '../../src/markdown/document.ts'
import { typesetOrExplain } from '../../src/reports/pdf/blame.ts'
import { jobFor } from '../../src/reports/pdf/client.ts'
import { withShortClusters } from '../../src/reports/pdf/clusters.ts'
import { withExcessRunTogether } from '../../src/reports/prose/excess.ts'
import { inPieces } from '../../src/reports/prose/pieces.ts'
import { printingTable } from './abbey.ts'

function printRecap(recap) {
  const { play, write, print } = printingTable()
  const id = play({ settle: false })
  write(id, `${recap}\n\nThe end.`)
  return print(id, 'gm')
}

const LONG_WORDS = `${'q'.repeat(30)} `.repeat(600)

test.each([
  ['with no space', 'q'.repeat(18_000)],
  ['of long words', LONG_WORDS],
  ['in bold, in a secret', `%%**${LONG_WORDS.trim()}**%%`],
  ['in code', `\`\`\`\n${LONG_WORDS.replaceAll(' ', '\n')}\`\`\``],
  ['in a heading', `# ${LONG_WORDS}`],
  ['in a callout’s title', `> [!tip] ${LONG_WORDS}`],
  ['in a cell', `|a|b|\n|-|-|\n|c|${LONG_WORDS}|`],
  ['in a table’s header', `|a|${LONG_WORDS}|\n|-|-|\n|b|c|`],
  ['in a caption', `![${LONG_WORDS}](map.png)`],
  ['in an address', `https://example.com/${'q'.repeat(18_000)}`],
])('every letter of a long text %s is printed once', async (_, recap) => {
  const { text } = await printRecap(recap)
  expect(text.match(/q/g)).toHaveLength(18_000)
})

test('an address that is too long for a PDF keeps its words, and leads nowhere', async () => {
  const { text, links } = await printRecap(`[the map](https://example.com/${'é'.repeat(4000)})`)
  expect([text.includes('the map The end.'), links]).toEqual([true, []])
})

test.each([
  ['accents', `a${'\u0301'.repeat(40_000)}`],
  ['joiners', `a${'\u200d'.repeat(40_000)}`],
])('a letter with 40,000 %s is printed', async (_, recap) => {
  expect((await printRecap(recap)).text).toContain('The end.')
})

test('a heap of accents is cut short once, however high', async () => {
  expect((await printRecap(`a${'\u0301'.repeat(12_000)}`)).text.match(/…/g)).toHaveLength(1)
})

test('only a character of over 32 parts is cut short', () => {
  const whole = `${'龍の巣'.repeat(500)}${'👩‍👩‍👧‍👦'.repeat(9)}e${'\u0301'.repeat(30)}`
  expect(withShortClusters(whole)).toBe(whole)
  expect(withShortClusters(`é${'\u0301'.repeat(100)}`)).toBe(`é${'\u0301'.repeat(31)}…`)
})

test('a long paragraph is divided between its lines, and they stay evenly spaced', async () => {
  const recap = `${'The bell rang again. '.repeat(3)}\n`.repeat(150)
  expect(inPieces(parseMarkdown(recap)).length).toBeGreaterThan(2)
  const { pages } = await printRecap(recap)
  const lines = pages.map(({ runs }) => runs.filter(({ text }) => text.startsWith('The bell')))
  const gaps = lines.flatMap((page) => page.slice(1).map(({ y }, n) => (page[n].y - y).toFixed(1)))
  expect([lines.flat().length, new Set(gaps).size]).toEqual([150, 1])
})

test('what has too many parts to lay out keeps its words, and its secrets stay marked', () => {
  const blocks = parseMarkdown(`# Start\n\n${'- a\n'.repeat(12_000)}\nLast %%he lies%%`)
  expect(withExcessRunTogether(blocks)).toMatchObject([
    { kind: 'heading' },
    { children: [{ kind: 'emphasis' }] },
    { children: [{ text: `${'a '.repeat(12_000)}Last [GM only: he lies]` }] },
  ])
})

test('a large table that is nearly all padding is read as text', () => {
  const table = (rows) => `${'|a'.repeat(60)}|\n${'|-'.repeat(60)}|\n${'|b\n'.repeat(rows)}`
  expect([10, 1000].map((rows) => parseMarkdown(table(rows))[0].kind)).toEqual([
    'table',
    'paragraph',
  ])
})

test('a chronicle lists a find where it is found and where it comes home, and not between', async () => {
  const { join, play, print, printDocument } = printingTable()
  join('Ann')
  play({ loot: ['Idol 5 gp'], afield: true })
  const between = [play({ afield: true }), play({ afield: true })]
  play()
  expect((await printDocument('chronicle')).text.match(/Idol/g)).toHaveLength(2)
  expect((await print(between[1])).text).toContain('Idol')
})

test('a text that cannot be set is named, and otherwise the document is', async () => {
  const report = { title: 'Chronicle', campaign: 'Test', edition: 'gm', paper: 'a4', content: {} }
  const sound = { name: 'The recap of session 1', blocks: parseMarkdown('Fine.') }
  const broken = { name: 'The recap of session 2', blocks: [{ kind: 'unheard of' }] }
  const print = (...passages) => typesetOrExplain(jobFor('chronicle.typ', report), report, passages)
  await expect(print(sound, broken)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringMatching(/^The recap of session 2 cannot be printed/),
  })
  await expect(print(sound)).rejects.toThrow(/^“Chronicle” cannot be printed/)
})
