import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseMarkdown } from '../../src/markdown/document.ts'
import { linkable, linksIn, nameKey, replaceLinks, writeLink } from '../../src/markdown/links.ts'

const runs = { numRuns: 500 }
const MARKS = [...'[]!|#^\\/`~>%()* \t\n\r', '[[', '[[', ']]', ']]', '```', '\\|', '.md', 'Søren']
const jotted = fc.array(fc.constantFrom(...MARKS), { maxLength: 16 }).map((marks) => marks.join(''))
const anyText = fc.oneof({ arbitrary: jotted, weight: 5 }, fc.string({ unit: 'binary' }))
const linked = fc.tuple(anyText, anyText, anyText).map(([a, b, c]) => `${a}[[${b}]]${c}`)

test('in any text, links are found in order and in their brackets, and nothing else is replaced', async () => {
  const found = fc.property(linked, fc.boolean(), (text, evenInCode) => {
    const links = linksIn(text, { evenInCode })
    for (const [n, { from, to }] of links.entries()) {
      expect(text.slice(from, to)).toMatch(/^!?\[\[[^\n]+\]\]$/)
      expect(from).toBeGreaterThanOrEqual(links[n - 1]?.to ?? 0)
    }
    expect(replaceLinks(text, links, () => undefined)).toBe(text)
    expect(() => parseMarkdown(text)).not.toThrow()
  })
  await fc.assert(found, runs)
})

test('a link written to any title leads to that title', async () => {
  const leads = fc.property(anyText.map(linkable).filter(Boolean), (target) => {
    const links = linksIn(writeLink({ target }, { text: '', from: 0 }))
    expect(links.map((link) => nameKey(link.target))).toEqual([nameKey(target)])
  })
  await fc.assert(leads, runs)
})

test('a link is still found after pages of marks that open and never close', async () => {
  const found = fc.property(jotted, (marks) => {
    const text = `${marks.repeat(5000)}\n\n[[Mill]]`
    expect(linksIn(text, { evenInCode: true }).at(-1).target).toBe('Mill')
    expect(() => linksIn(text)).not.toThrow()
  })
  await fc.assert(found, { numRuns: 50 })
})
