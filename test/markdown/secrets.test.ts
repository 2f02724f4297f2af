import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseMarkdown } from '../../src/markdown/document.ts'
import { withoutSecrets } from '../../src/markdown/secrets.ts'

const forPlayers = (text) => parseMarkdown(withoutSecrets(text))

test.each([
  ['a callout', 'A\n\n> [!gm]\n> x\n\nB', 'A\n\nB'],
  ['a folded, titled callout in capitals', '>[!GM]- x\n> x\n>\n> x\n\nB', 'B'],
  ['a callout with a suffix', '> [!gm-only|wide] x\n\nB', 'B'],
  ['a callout called secret', 'A\n\n> [!secret]- Why\n> x\n\nB', 'A\n\nB'],
  ['a callout for the DM', 'A\n\n> [!DM] x\n\nB', 'A\n\nB'],
  ['a callout with Windows line endings', 'A\r\n\r\n> [!gm]\r\n> x\r\n\r\nB', 'A\n\nB'],
  ['a callout that lacks its quote mark', 'A\n\n[!gm] x\nx\n\nB', 'A\n\nB'],
  ['a callout whose mark is in bold', 'A\n\n> **[!gm] x**\n> x', 'A'],
  ['a callout begun within a line', 'A > [!gm] x\n\nB', 'A\n\nB'],
  ['lines that run on from a callout', '> [!gm] x\nx\n- x\n# B', '# B'],
  ['a callout part-way down a quote', '> A\n> [!gm] x\n>\n> x\n\nB', '> A\n\nB'],
  ['a callout within a quote', '> A\n>\n> > [!gm] x\n> x\n>\n> B', '> A\n>\n> B'],
  ['a callout under a list item', '- A\n  > [!gm] x\n  > - x\n- B', '- A\n- B'],
  ['a callout that is a list item', '- A\n- > [!gm] x\n- > B', '- A\n- > B'],
  ['a callout after an unclosed fence', '```\nA\n> [!gm] x', '```\nA'],
  ['a callout between two quotes', '> A\n>\n> [!gm] x\n\n> B', '> A\n\n> B'],
  ['a comment between words', 'A %%x%% B', 'A B'],
  ['comments side by side', 'A %%x%%%%x%% %%x%% B', 'A B'],
  ['a comment before a full stop', 'A %%x%%.', 'A.'],
  ['a comment that ends in a per cent sign', 'A %%50%%% B', 'A B'],
  ['a comment in brackets or bold', 'A (%%x%%) **%%x%%** B', 'A B'],
  ['a comment at the edges of bold', '**%%x%% A %%x%%** B', '**A** B'],
  ['a comment before bold', 'A %%x%% **B**', 'A **B**'],
  ['a comment on its own line', 'A\n%%x%%\nB', 'A\nB'],
  ['a comment across blocks', 'A %%x\n\n- x\n\n| x |\n|-|\nx%% B', 'A B'],
  ['a secret bullet, task or heading', '# %%x%%\n- A\n- %%x%%\n- [ ] %%x%%\n- B', '- A\n- B'],
  [
    'a secret numbered item',
    '1. %%x%%\n2. A\n3. %%x%%\n4. B\n\nC\n\n7. D',
    '1. A\n2. B\n\nC\n\n7. D',
  ],
  ['a secret table row', '| A |\n|-|\n| %%x%% |\n| B |', '| A |\n|-|\n| B |'],
  ['all that follows an unclosed comment', 'A %%x\n\nx', 'A'],
  ['all that follows a comment left open in a callout', 'A\n\n> [!gm] %%\n\nx %%x%% x', 'A'],
  ['all that follows a lone %% in code', '```\nA\n%% x\n```\n%%x%% x', '```\nA'],
  ['a callout that outlasts the comment it began in', '%%\n> [!gm] x %%\n> x\n\nB', 'B'],
  [
    'a callout of a kind that is not known to be open',
    '> [!spoiler] x\n\n> [!gmnote]\n> x\n\nB',
    'B',
  ],
  ['a callout that is folded shut, or styled', '> [!note]- x\n\n> [!note|gm] x\n\nB', 'B'],
  ["a chat's spoiler", 'A ||x x|| B', 'A B'],
  ['a spoiler with spaces, or of two lines', 'A || x || B ||x\nx|| C', 'A B C'],
  ['a spoiler that holds a labelled link', 'A ||x [[x|x]] x|| B', 'A B'],
  ["a forum's spoilers", 'A >!x!< B [spoiler=x]x[/spoiler] C {>>x<<} D', 'A B C D'],
  ['an admonition of no open kind', 'A\n\n```ad-gm\nx\n```\n\nB', 'A\n\nB'],
  [
    'a container of no open kind',
    'A\n\n::: secret\nx\n:::\n\n::: note\nB\n:::',
    'A\n\n::: note\nB\n:::',
  ],
  ['an HTML comment', 'A <!-- x --> B <!-- x\n\nx', 'A B'],
  ['an HTML comment that overlaps another', 'A %%x <!-- x%% x --> B', 'A B'],
  ['closed details', 'A\n\n<details><summary>x</summary>\n\nx\n</details>\n\nB', 'A\n\nB'],
  ['an element that is not known to show', 'A <spoiler>x</spoiler> <p class="gm">x</p> B', 'A B'],
  ['all from the first of an odd number of marks', 'Roll d%%. %%He lies.%% x', 'Roll d'],
  ['all after a pair of marks that face outwards', 'Roll d%%. %%He lies.%% Roll d%%.', 'Roll d'],
  ['a callout wholly in a comment', '%%\n> [!gm] x\n%%\nB', 'B'],
])('players see no trace of %s', (_, text, shown) => {
  expect(withoutSecrets(text)).toBe(shown)
})

test('a text with no secret reaches players untouched', () => {
  const text = '50% off,  honest\n\n\n> [!tip] [[!Post]] <Name> <b>a</b>\n\n- \n3. \\%\\%\n'
  expect(withoutSecrets(text)).toBe(text)
})

test('the empty cells of a table are no spoiler', () => {
  const text = '| a || b || c |\n|-|-|-|-|-|\n| d | e | f | g ||\n|| h | i | j | k |'
  expect(withoutSecrets(text)).toBe(text)
})

const soup = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''))
const MARKS = [
  ' ',
  '\n',
  '\n\n',
  '*',
  '**',
  '_',
  '~~',
  '- ',
  '1. ',
  '> ',
  '# ',
  '|',
  '\n|-|\n',
  '\t',
]
const LINKS = ['[', ']', '[[', ']]', '(', ')', '[ref]', '\n[ref]: https://example.com\n', '\\']
const CODE = ['`', '\n```\n', '\n~~~\n']
/** Left open, these hide all that follows. */
const HTML = ['<!--', '-->', '<details>', '</details>']
const hidden = soup(...MARKS, ...LINKS, ...CODE, 'MARKER').map((text) => `${text}MARKER${text}`)

const quoted = (first, rest) => (body) => `\n\n${first} ${body.replaceAll('\n', `\n${rest}`)}\n\n`
const hide = fc.constantFrom(
  (body) => ` %%${body}%%`,
  (body) => `<!--${body}-->`,
  quoted('> [!spoiler]', '> '),
  (body) => `\n%%\n${body}\n%%\n`,
  quoted('> [!gm]', '> '),
  quoted('> Open\n> [!GM]-', '>'),
  quoted('- > [!gm]', '  > '),
  quoted('> > [!Gm]+', '> > '),
)
const texts = (open) =>
  fc.array(fc.record({ open, hide, one: hidden, other: hidden }), { maxLength: 4 })
const write = (parts, which) => parts.map((part) => part.open + part.hide(part[which])).join('end')

test('no secret reaches players, whatever marks surround it', async () => {
  await fc.assert(
    fc.property(texts(soup(...MARKS, ...LINKS, ...CODE, ...HTML, 'word')), (parts) => {
      const text = write(parts, 'one')
      expect(withoutSecrets(text) + JSON.stringify(forPlayers(text))).not.toMatch(/MARKER|secret/)
    }),
    { numRuns: 1000 },
  )
})

test('a stray %% anywhere hides more, never less', async () => {
  const pieces = fc.array(
    fc.constantFrom('word ', '\n', '\n\n', '%%MARKER%% ', '%% MARKER %%', '.'),
  )
  await fc.assert(
    fc.property(pieces, fc.nat(), (parts, at) => {
      const text = parts.toSpliced(at % (parts.length + 1), 0, ' %% ').join('')
      expect(withoutSecrets(text)).not.toContain('MARKER')
    }),
  )
})

test('changing a secret changes nothing for players', async () => {
  await fc.assert(
    fc.property(texts(soup(...MARKS, ...LINKS, 'word', ' `code` ')), (parts) => {
      expect(forPlayers(write(parts, 'one'))).toEqual(forPlayers(write(parts, 'other')))
    }),
    { numRuns: 1000 },
  )
})

test("the GM's tree never shows a secret's stand-in", async () => {
  await fc.assert(
    fc.property(texts(soup(...MARKS, ...LINKS, ...CODE, 'word')), (parts) => {
      expect(JSON.stringify(parseMarkdown(write(parts, 'one')))).not.toMatch(/[\uFDD0\uFDD1]/)
    }),
    { numRuns: 500 },
  )
})
