import { expect, test } from 'vitest'
import { parseMarkdown } from '../../src/markdown/document.ts'
import { plainText } from '../../src/markdown/plain-text.ts'
import { withoutSecrets } from '../../src/markdown/secrets.ts'

const text = (text) => ({ kind: 'text', text })
const node = (kind, ...children) => ({
  kind,
  children: children.map((child) => (typeof child === 'string' ? text(child) : child)),
})
const p = (...children) => node('paragraph', ...children)
const link = (address, label) => ({ ...node('link', label), address })
const item = (done, ...children) => ({ done, children })
const br = { kind: 'break' }

test.each([
  ['a newline is a line break', 'a  \r\n  b\nc', [p('a', br, 'b', br, 'c')]],
  [
    'styles nest',
    '**a *b*** ~~c~~',
    [p(node('strong', 'a ', node('emphasis', 'b')), ' ', node('strike', 'c'))],
  ],
  ['escapes and entities are decoded', '\\*a\\* &amp; &eacute;&#33; &no;', [p('*a* & é! &no;')]],
  ['HTML is text', '<b>a()</b>', [p('<b>a()</b>')]],
  ['==marks== highlight', 'a ==b== c == d', [p('a ', node('highlight', 'b'), ' c == d')]],
  ['a block’s id is not shown', 'a ^block1\n2^3\n\n^b2', [p('a', { kind: 'break' }, '2^3')]],
  [
    'a number after a picture’s caption is its width',
    '![Map|200](a.png)',
    [p({ kind: 'picture', source: 'a.png', label: 'Map', width: 200 })],
  ],
  [
    'footnotes are numbered as they are cited, and end the text',
    '[^b]: one\n\n    two\n[^a]: three\n\nx[^A][^b][^c]',
    [
      p('x', { kind: 'footnote', number: 1 }, { kind: 'footnote', number: 2 }, '[^c]'),
      { kind: 'rule' },
      {
        kind: 'list',
        start: 1,
        items: [
          { done: null, children: [p('three')] },
          { done: null, children: [p('one'), p('two')] },
        ],
      },
    ],
  ],
  ['an indented paragraph is prose', '\ta', [p('a')]],
  ['a heading loses its marks', '## a ##', [{ ...node('heading', 'a'), level: 2 }]],
  [
    'code keeps its marks',
    '`*a*`\n```\n*b*\nc\n```',
    [p({ kind: 'code', text: '*a*' }), { kind: 'code', text: '*b*\nc' }],
  ],
  [
    'a web address is a link',
    '[a](https://b.example) c@d.example',
    [p(link('https://b.example', 'a'), ' ', link('mailto:c@d.example', 'c@d.example'))],
  ],
  ['any other address is not', '[a](javascript:b()) <file:///c>', [p('a <file:///c>')]],
  [
    'a reference finds its definition',
    '[a][B] [c]\n\n[b]: https://b.example',
    [p(link('https://b.example', 'a'), ' [c]')],
  ],
  ['a name in brackets is no definition', '[Aldric]: wounded', [p('[Aldric]: wounded')]],
  [
    'a wikilink has a heading and a label',
    '[[a#b|c]]',
    [p({ kind: 'wikilink', target: 'a', heading: 'b', label: 'c', embed: false })],
  ],
  [
    'an embedded image file is a picture',
    '![[a.png|300]]![b](c.png)',
    [
      p(
        { kind: 'picture', source: 'a.png', label: 'a.png', width: 300 },
        { kind: 'picture', source: 'c.png', label: 'b' },
      ),
    ],
  ],
  [
    'a list keeps its start and its tasks',
    '3. a\n4. [x] b',
    [{ kind: 'list', start: 3, items: [item(null, p('a')), item(true, p('b'))] }],
  ],
  [
    'a quote loses its marks',
    '> a\n> b\n\n---',
    [node('quote', p('a', br, 'b')), { kind: 'rule' }],
  ],
  [
    'a callout has a title',
    '> [!Tip]+ a\n> b',
    [{ ...node('callout', p('b')), type: 'tip', title: [text('a')] }],
  ],
  [
    'an untitled callout goes by its type',
    '> [!tip]',
    [{ ...node('callout'), type: 'tip', title: [text('Tip')] }],
  ],
  [
    'a table keeps empty cells in place',
    '|a|b|\n|-|-:|\n||c|\n|d|',
    [
      {
        kind: 'table',
        align: ['left', 'right'],
        header: [[text('a')], [text('b')]],
        rows: [
          [[], [text('c')]],
          [[text('d')], []],
        ],
      },
    ],
  ],
  [
    'a comment in a line is an inline secret',
    'a %%*b*%% c',
    [p('a ', node('secret', node('emphasis', 'b')), ' c')],
  ],
  [
    'a GM callout is a secret block',
    'a\n> [!gm] b\n> c\n\nd',
    [p('a'), node('secret', p('b', br, 'c')), p('d')],
  ],
  [
    'a fence ends with its secret',
    '%%\n```\na\n%%\nb',
    [node('secret', { kind: 'code', text: 'a\n' }), p('b')],
  ],
])('%s', (_, source, tree) => {
  expect(parseMarkdown(source)).toEqual(tree)
})

test('plain text has the words and none of the marks', () => {
  const source = '# A\n\n- **b** [[c|d]]\n\n> [!tip] e\n> %%f%%\n\n|g|h|\n|-|-|\n|i|[[j\\|k]]|'
  expect(plainText(parseMarkdown(source))).toBe('A\nb d\ne\nf\ng\th\ni\tk')
})

test.each([
  '>',
  '> - ',
  '*',
  '*a ',
  '[',
  '[[',
  '![a](',
  '`a``',
  '<',
  '<!---->',
  '<b>a</b>',
  '[a](',
  'www._a.',
  '==a ',
  '[^a]',
  'a',
  'a.',
  ' ',
  '\n',
  '|',
  '%%a%% ',
  '(',
  'a\n',
  '- a\n',
  '> [!gm]\n\n',
  '1. %%a%%\n',
])('ten thousand of %j neither crash the parser nor lose what follows', (piece) => {
  const run = piece.repeat(10_000)
  const source = `${run}x${run}\n\nThe end`
  for (const read of [parseMarkdown, (text) => parseMarkdown(withoutSecrets(text))]) {
    expect(JSON.stringify(read(source).at(-1))).toContain('The end')
  }
})
