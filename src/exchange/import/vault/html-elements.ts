// The Markdown for each HTML element that has any.
import { isTag, type Tag, type Token } from '../../../markdown/html-tags.ts'
import { lineMarks } from '../../../markdown/passages.ts'

const words = (list: string): string[] => list.split(' ')
const MARKS = Object.entries({
  '**': words('b strong summary'),
  '*': words('i em'),
  '~~': words('s del strike'),
  '==': words('mark'),
  '`': words('code kbd'),
})
const BLOCKS = words('p div center details summary blockquote ul ol li section figure figcaption')
const DROPPED = words('span font u ins mark small big sub sup abbr cite a b strong i em')
const PAIRED = /^(?:table|ol|a|su[bp]|h[1-6])$/
/** Each element's content is copied into its parent's, so deeper nesting would be slow. */
const MAX_DEPTH = 40

/** Noncharacters that stand for line breaks until it is known what sort of line they are in. */
const [LINE, PARAGRAPH, ITEM, HR, BR] = ['\uFDD3', '\uFDD4', '\uFDD5', '\uFDD6', '\uFDD7']
export const BREAK = `[${LINE}-${BR}]`
const BREAK_RUN = new RegExp(`[ \\t]?(?:${BREAK}[ \\t]*)+`, 'g')

function attribute({ attributes }: Tag, name: string): string {
  return (attributes[name] ?? '').replace(/[<>\n]/g, encodeURIComponent)
}

/** A token by itself, whatever it opens or closes. An unknown tag stays as it was typed. */
function render(token: Token): string {
  if (typeof token === 'string') return token
  const { name, closes, source } = token
  if (name === 'br') return BR
  if (name === 'hr') return HR
  if (name === 'li' && !closes) return ITEM
  if (closes && ['p', 'ul', 'ol'].includes(name)) return PARAGRAPH
  if (BLOCKS.includes(name)) return LINE
  if (name === 'img' && token.attributes.src)
    return `![${attribute(token, 'alt')}](<${attribute(token, 'src')}>)`
  return DROPPED.includes(name) ? '' : source
}

/** A table with merged cells, a caption or another table inside it has no Markdown. */
function table(content: Token[]): Token[] | undefined {
  const rows: string[][][] = []
  let cell: string[] | undefined
  for (const token of content) {
    if (typeof token === 'string' || !['table', 'tr', 'td', 'th'].includes(token.name)) {
      if (!cell && typeof token === 'string' && token.trim()) return undefined
      cell?.push(render(token))
      continue
    }
    const { name, closes, attributes } = token
    if (name === 'table' || 'colspan' in attributes || 'rowspan' in attributes) return undefined
    cell = closes || name === 'tr' ? undefined : []
    if (name === 'tr' ? !closes : cell && rows.length === 0) rows.push([])
    if (cell) rows.at(-1)?.push(cell)
  }
  const [header, ...body] = rows.map((row) =>
    row.map((parts) => parts.join('').replace(/\s+/g, ' ').replaceAll('|', '\\|').trim()),
  )
  if (!header?.length) return undefined
  const lines = [header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`)
  return [`\n${lines.join('\n')}\n`]
}

/** The numbers are kept, as they may be the faces of a die. Nested lists get bullets instead. */
function numberedList(open: Tag, content: Token[]): Token[] | undefined {
  if (content.some((token) => isTag(token, 'ol', 'ul'))) return undefined
  let number = Number(/^\d+/.exec(attribute(open, 'start'))?.[0] ?? 1)
  const items = content.map((token) =>
    isTag(token, 'li') && !token.closes ? `${LINE}${number++}. ` : token,
  )
  return [open, ...items, { ...open, closes: true }]
}

function inline(open: Tag, text: string): string {
  const { name } = open
  if (name === 'a') return open.attributes.href ? `[${text}](<${attribute(open, 'href')}>)` : text
  if (name === 'sup' || name === 'sub') {
    const digits = name === 'sup' ? '⁰¹²³⁴⁵⁶⁷⁸⁹' : '₀₁₂₃₄₅₆₇₈₉'
    const isFigure = /^[\d\s/⁄.,+-]+$/.test(text)
    return isFigure ? text.replace(/\d/g, (digit) => digits.charAt(Number(digit))) : text
  }
  const mark = markFor(name)
  if (!mark) return `${LINE}${'#'.repeat(Number(name[1]))} ${text}${PARAGRAPH}`
  const marked = text.replace(/\S(?:.*\S)?/, (core) => mark + core + mark)
  return name === 'summary' ? LINE + marked + PARAGRAPH : marked
}

const markFor = (name: string): string | undefined =>
  MARKS.find(([, names]) => names.includes(name))?.[0]

/** What replaces a whole element. Undefined leaves its two tags to `render`. */
function convert(open: Tag, content: Token[], isNested: boolean): Token[] | undefined {
  if (open.name === 'table') return isNested ? undefined : table(content)
  if (open.name === 'ol') return isNested ? undefined : numberedList(open, content)
  const text = content.map(render).join('')
  return text.includes('\n') ? undefined : [inline(open, text)]
}

function convertElements(tokens: Token[]): Token[] {
  const output: Token[] = []
  const unclosed: { tag: Tag; at: number }[] = []
  for (const token of tokens) {
    const at = output.push(token) - 1
    if (typeof token === 'string' || !(PAIRED.test(token.name) || markFor(token.name))) continue
    if (!token.closes) {
      if (unclosed.push({ tag: token, at }) > MAX_DEPTH) unclosed.shift()
      continue
    }
    const isSame = ({ tag }: { tag: Tag }): boolean => tag.name === token.name
    const depth = unclosed.findLastIndex(isSame)
    const [open] = depth < 0 ? [] : unclosed.splice(depth)
    const converted =
      open && convert(open.tag, output.slice(open.at + 1, at), unclosed.some(isSame))
    if (!converted) continue
    output.length = open.at
    for (const part of converted) output.push(part)
  }
  return output
}

/** Splits a line at its breaks, keeping each part within the same quote or list item. */
function breakLine(line: string): string {
  const marks = lineMarks(line)
  const rest = line.slice(marks.length)
  // A table's row and a heading cannot go on to another line, and <br> is a break there as it is.
  if (/^(\||#{1,6} )/.test(rest))
    return line.replaceAll(BR, '<br>').replaceAll(HR, '<hr>').replace(RegExp(BREAK, 'g'), ' ')
  const broken = rest.replace(BREAK_RUN, (run) => {
    if (run.includes(HR)) return '\n\n---\n'
    if (run.includes(ITEM)) return '\n- '
    return run.includes(PARAGRAPH) || run.split(BR).length > 2 ? '\n\n' : '\n'
  })
  const lines = broken.replace(/^\n(?=.)|\n$/g, '')
  return marks + lines.replaceAll('\n', `\n${marks.replace(/[^>\s]/g, ' ')}`)
}

export function toMarkdown(tokens: Token[]): string {
  const lines = convertElements(tokens).map(render).join('').split('\n')
  return lines
    .map(breakLine)
    .join('\n')
    .replace(/\n(?:[ \t]*\n){2,}/g, '\n\n')
}
