// The HTML that people write among their Markdown, as the Markdown that says the same.
import { CODE } from '../../../markdown/links.ts'
import { lineMarks } from '../../../markdown/passages.ts'
import { withoutSecrets } from '../../../markdown/secrets.ts'
import { STAND_IN, standIn } from '../../../markdown/syntax.ts'

const VALUED = String.raw`(?:\s+|(?<=["']))[\w:-]+\s*=\s*(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^\s"'<>]+)`
/** Any word will do after a quoted value. Elsewhere it could be prose, as in "a<b and c>d". */
const BARE = String.raw`(?<=["'])\s+[\w-]+|(?<!["'])\s+(?:open|hidden|markdown|data-[\w-]+)`
const ATTRIBUTES = String.raw`(?:${VALUED}|${BARE}){0,20}\s*`
const opening = (names: string): string => `<(${names})(${ATTRIBUTES})/?>`
const tag = (names: string): string => `</?(?:${names})${ATTRIBUTES}/?>`
const pair = (names: string, inner = '[^\\n]{0,2000}?'): RegExp =>
  new RegExp(`${opening(names)}(${inner})</\\1\\s*>`, 'gi')

/** What is not to be touched, or is not to be shown. Whichever begins first holds the rest. */
const APART = new RegExp(
  String.raw`%%[^]*?(?:%%|(?![^]))|<!--(?<comment>[^]*?)(?:-->|(?![^]))|${CODE.source}`,
  'gm',
)
const OPENING = new RegExp(opening('\\w+'), 'g')

const MARKS = { '**': 'b|strong|summary', '*': 'i|em', '~~': 's|del|strike', '`': 'code|kbd' }
const BLOCKS = 'p|div|center|details|summary|blockquote|ul|ol|li|section|figure|figcaption'
const DRESSING = 'span|font|u|ins|mark|small|big|sub|sup|abbr|cite|a|b|strong|i|em'

/** The line breaks in a run of tags, however many tags there are. */
const BLOCK_EDGE = new RegExp(`[ \\t]?(?:(?:${tag(`br|hr|${BLOCKS}`)})[ \\t]*)+`, 'gi')

const asComment = (text: string): string => `%% ${text.replace(/%(?=%)/g, '% ').trim()} %%`

function attribute(attributes: string, name: string): string {
  const [, ...values] =
    new RegExp(`[\\s"']${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes) ?? []
  return values.join('').replace(/[<>\n]/g, encodeURIComponent)
}

function isHidden(attributes: string): boolean {
  const names = attributes.replace(/=\s*("[^"]*"|'[^']*'|\S+)/g, '')
  return (
    /\shidden(?![\w-])/i.test(names) ||
    // As Foundry VTT marks what only the GM sees in a journal.
    attribute(attributes, 'class').split(' ').includes('secret') ||
    /(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(attribute(attributes, 'style'))
  )
}

/** Where the element that opens here closes, counting those of its name within it. */
function endOf(text: string, name: string, from: number): number {
  let depth = 0
  for (const { 0: found, index } of text.slice(from).matchAll(new RegExp(tag(name), 'gi'))) {
    depth += found.startsWith('</') ? -1 : 1
    if (depth === 0 || /^<(img|br|hr)\b/i.test(found)) return from + index + found.length
  }
  return text.length
}

function withHiddenAsComments(text: string, keep: (typed: string) => string): string {
  let [written, at] = ['', 0]
  for (const { 1: name = '', 2: attributes = '', index } of text.matchAll(OPENING)) {
    if (index < at || !isHidden(attributes)) continue
    const end = endOf(text, name, index)
    written +=
      text.slice(at, index) + keep(text.slice(index, end).replace(RegExp(tag(name), 'gi'), ''))
    at = end
  }
  return written + text.slice(at)
}

/** One with merged cells or a table inside it has no Markdown, and stays as it was typed. */
function asTable(typed: string, inner: string): string {
  const rows = [...inner.matchAll(pair('tr', '[^]*?'))].map(([, , , row = '']) =>
    [...row.matchAll(pair('td|th', '[^]*?'))].map(([, , , cell = '']) =>
      cell.replace(/\s+/g, ' ').replace(/\\?\|/g, '\\|').trim(),
    ),
  )
  const rest = inner.replace(pair('td|th', '[^]*?'), '').replace(RegExp(tag('\\w+'), 'g'), '')
  const [header, ...body] = rows
  if (!header?.length || rest.trim() || /<table|(col|row)span/i.test(inner)) return typed
  const lines = [header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`)
  return `\n${lines.join('\n')}\n`
}

/** Its numbers may be the faces of a die. One with a list inside it gets bullets. */
function numbered(typed: string, attributes: string, inner: string): string {
  if (/<[ou]l\b/i.test(inner)) return typed
  let number = Number(/^\d+/.exec(attribute(attributes, 'start'))?.[0] ?? 1)
  return typed.replace(RegExp(opening('li'), 'gi'), () => `<div>${number++}. `)
}

function withInlineMarks(text: string): string {
  let marked = text
    .replace(RegExp(opening('img'), 'gi'), (typed, _, given: string) => {
      const [source, label] = [attribute(given, 'src'), attribute(given, 'alt')]
      return source ? `![${label}](<${source}>)` : typed
    })
    .replace(pair('a'), (_, __, given: string, words: string) => {
      const address = attribute(given, 'href')
      return address ? `[${words}](<${address}>)` : words
    })
    .replace(pair('sup|sub'), (_, name: string, __, inner: string) => {
      const digits = /sup/i.test(name) ? '⁰¹²³⁴⁵⁶⁷⁸⁹' : '₀₁₂₃₄₅₆₇₈₉'
      const isFigure = /^[\d\s/⁄.,+-]+$/.test(inner)
      return isFigure ? inner.replace(/\d/g, (digit) => digits.charAt(Number(digit))) : inner
    })
    .replace(pair('ol', '[^]{0,20000}?'), (typed, _, given: string, inner: string) =>
      numbered(typed, given, inner),
    )
  for (const [mark, names] of Object.entries(MARKS)) {
    marked = marked.replace(pair(names), (_, name: string, __, inner: string) => {
      const words = inner.replace(/\S(?:.*\S)?/, (core) => mark + core + mark)
      return /^summary$/i.test(name) ? `<p>${words}</p>` : words
    })
  }
  return marked
    .replace(pair('h[1-6]'), (_, name: string, __, words: string) => {
      return `<p>${'#'.repeat(Number(name[1]))} ${words}</p>`
    })
    .replace(RegExp(tag(DRESSING), 'gi'), '')
}

/** The lines that a line's tags part it into, each within the same quote or list item. */
function brokenUp(line: string): string {
  const marks = lineMarks(line)
  const rest = line.slice(marks.length)
  // A table's row and a heading cannot go on to another line, and <br> is a break there as it is.
  if (/^(\||#{1,6} )/.test(rest)) return line.replace(RegExp(tag(BLOCKS), 'gi'), ' ')
  const broken = rest.replace(BLOCK_EDGE, (tags: string) => {
    if (/<hr/i.test(tags)) return '\n\n---\n'
    if (/<li\b/i.test(tags)) return '\n- '
    return /<\/(p|ul|ol)\b|<br[^]*<br/i.test(tags) ? '\n\n' : '\n'
  })
  if (broken === rest) return line
  const lines = broken.replace(/^\n(?=.)|\n$/g, '')
  return marks + lines.replaceAll('\n', `\n${marks.replace(/[^>\s]/g, ' ')}`)
}

function converted(text: string): string {
  const kept: string[] = []
  const restored = (some: string): string =>
    some.replace(STAND_IN, (_, index: string) => kept[Number(index)] ?? '')
  const keep = (typed: string): string => standIn(kept.push(typed) - 1)
  const open = text.replace(APART, (typed, comment?: string) =>
    keep(comment === undefined ? typed : asComment(comment)),
  )
  const shown = withHiddenAsComments(open, (hidden) => keep(asComment(restored(hidden))))
  const tabled = shown.replace(pair('table', '[^]{0,100000}?'), (typed, _, __, inner: string) =>
    asTable(typed, inner),
  )
  const lined = withInlineMarks(tabled).replace(/^.*<.*$/gm, brokenUp)
  return restored(lined.replace(/\n(?:[ \t]*\n){2,}/g, '\n\n'))
}

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}]+/gu, '').length

/** Comments and hidden elements become secrets. Tags that are not known here stay as text. */
export function withoutHtml(text: string, cautions: string[]): string {
  if (!/<[a-z!]/i.test(text)) return text
  const markdown = converted(text)
  // A tag that becomes a blank line could end a callout early.
  const shown = (source: string): number => lettersIn(withoutSecrets(source))
  if (shown(markdown) <= shown(converted(withoutSecrets(text)))) return markdown
  cautions.push('Its HTML is kept as text, since some of a secret would show without it.')
  return text
}
