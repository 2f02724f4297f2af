import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseMarkdown } from '../../src/markdown/document.ts'
import { firstLineOf } from '../../src/markdown/excerpt.ts'
import { plainText } from '../../src/markdown/plain-text.ts'

const PIECES = [
  ...['mill', 'Éo ', ' ', ', ', '- ', '> ', '1. ', '[[Ida]]', '![[Map]]', '[[Ida|her]]', '[[A#b]]'],
  ...[' www.mill.org ', '&amp;', '%%', '[!gm]', '[ ] ', ...'*_~`\\[]()<>!#=:'],
]

test('an excerpt has the words that the parser reads in its line', async () => {
  const lines = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 8 })
    .map((pieces) => `${pieces.join('')}end`)
    .filter((line) => !line.startsWith('#'))
  await fc.assert(
    fc.property(lines, (line) => {
      const words = firstLineOf(line).map(({ text }) => text)
      expect(words.join('')).toBe(plainText(parseMarkdown(line)).replace(/\s+/g, ' '))
    }),
    { numRuns: 3000 },
  )
})
