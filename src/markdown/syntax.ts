import { GFM, parser, type InlineContext, type MarkdownConfig } from '@lezer/markdown'

/** For a pattern: what follows `[!` in a callout that players must not read. */
export const GM_KIND = ' ?(?:gm|dm|secrets?)(?![a-z])'

export const WIKILINK = /!?\[\[(?=[^\]\n]{0,500}?[^\s\]])[^[\]\n]{1,500}\]\]/y
const CALLOUT_MARK = /\[![\p{L}\p{N}_-]{1,40}(?:\|[^\]\n]{0,100})?\][+-]?(?!\()/uy
const PICTURE_FILE = /\.(?:avif|bmp|gif|jpe?g|png|svg|webp)$/i

/** A placeholder for the nth secret while the text around it is parsed: n between noncharacters. */
export const STAND_IN = /\uFDD0(\d+)\uFDD1/g
export const standIn = (index: number): string => `\uFDD0${index}\uFDD1`

/** The text with one kind of line ending, and with nothing that could pass for a stand-in. */
export function normalise(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^\uFEFF|[\uFDD0\uFDD1]/g, '')
}

export interface Wikilink {
  target: string
  heading: string | null
  /** What it reads as: the words after the bar if it is `labelled`, or else where it leads. */
  label: string
  labelled: boolean
  embed: boolean
  picture: boolean
}

/** Reads `[[target#heading|label]]`, in which a table writes the bar as `\|`. */
export function readWikilink(source: string): Wikilink {
  const embed = source.startsWith('!')
  const [place = '', ...labels] = source.slice(embed ? 3 : 2, -2).split(/\\?\|/)
  const [target = '', ...headings] = place.split('#').map((part) => part.trim())
  const picture = embed && PICTURE_FILE.test(target)
  // After a picture, a bare number is its width.
  const label = labels.filter((part) => !(picture && /^\s*\d+(x\d+)?\s*$/.test(part))).join('|')
  return {
    target,
    heading: headings.join('#') || null,
    label: label.trim() || [target, ...headings].filter(Boolean).join(' › '),
    labelled: label.trim() !== '',
    embed,
    picture,
  }
}

function matchAt(pattern: RegExp, cx: InlineContext, pos: number): number {
  pattern.lastIndex = pos - cx.offset
  return pattern.exec(cx.text)?.[0].length ?? 0
}

function token(name: string, first: string, pattern: RegExp): MarkdownConfig {
  const parse = (cx: InlineContext, next: number, pos: number): number => {
    const length = first.includes(String.fromCharCode(next)) && matchAt(pattern, cx, pos)
    return length ? cx.addElement(cx.elt(name, pos, pos + length)) : -1
  }
  return { defineNodes: [name], parseInline: [{ name, parse, before: 'Link' }] }
}

const MAX_DEPTH = 40
const MAX_MARKS = 4000
const MARKS = /[*_~`[\]<]+/y
const marksSeen = new WeakMap<InlineContext, number>()

/** Past these limits marks are plain text, since the parser recurses and rescans for each one. */
const limits: MarkdownConfig = {
  parseBlock: [
    {
      name: 'TooDeep',
      before: 'FencedCode',
      parse(cx, line) {
        if (cx.depth <= MAX_DEPTH) return false
        const rest = cx.elt('Paragraph', cx.lineStart + line.pos, cx.lineStart + line.text.length)
        cx.nextLine()
        cx.addElement(rest)
        return true
      },
    },
  ],
  parseInline: [
    {
      name: 'TooManyMarks',
      before: 'Escape',
      parse(cx, _next, pos) {
        const length = matchAt(MARKS, cx, pos)
        if (!length) return -1
        const seen = (marksSeen.get(cx) ?? 0) + length
        marksSeen.set(cx, seen)
        return seen > MAX_MARKS ? pos + length : -1
      },
    },
  ],
}

/** No mark or address begins in these. Every newline is a break, so its spaces need no search. */
const PLAIN_WORDS = /(?:[\p{L}\p{N}'’-]{0,40}[,.;:?]? ){1,200}/uy

/** The parser would otherwise try each of its rules at each letter. */
const plainWords: MarkdownConfig = {
  parseInline: [
    {
      name: 'PlainWords',
      before: 'TooManyMarks',
      parse(cx, _next, pos) {
        const length = matchAt(PLAIN_WORDS, cx, pos)
        return length ? pos + length : -1
      },
    },
  ],
}

/** The one grammar behind the editor, the screen, the PDFs and search. */
export const markdownParser = parser.configure([
  GFM,
  token('Wikilink', '![', WIKILINK),
  token('CalloutMark', '[', CALLOUT_MARK),
  token('Secret', '\uFDD0', new RegExp(STAND_IN, 'y')),
  limits,
  plainWords,
  // HTML is plain text but for <br>, and a GM who indents a paragraph does not mean it as code.
  { remove: ['HTMLBlock', 'IndentedCode'] },
])
