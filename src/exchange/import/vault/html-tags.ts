// Finds the HTML tags in Markdown. They are parsed one by one, not as a document, because most of
// a note is not HTML: a stray "<" or an unclosed <title> must not swallow what follows it.
import { Parser } from 'htmlparser2'

export interface Tag {
  /** In lower case. */
  name: string
  closes: boolean
  attributes: Record<string, string>
  /** As it was typed. */
  source: string
}

/** A tag, or the text between two. */
export type Token = Tag | string

const TAG_START = /<(\/?)([a-z][\w-]*)(?=[\s/>])/gi
/** Any other word without a value could be prose, as in "a<b and c>d". */
const BOOLEAN_ATTRIBUTE = /^(?:open|hidden|markdown|data-.+)$/

/** The opening tag that the text begins with, unless it reads as prose. */
function parseTag(text: string): { attributes: Tag['attributes']; length: number } | undefined {
  let tag: ReturnType<typeof parseTag>
  let [isProse, followsQuote] = [false, false]
  const parser = new Parser(
    {
      onattribute(name, value, quote) {
        if (quote === undefined) isProse ||= !followsQuote && !BOOLEAN_ATTRIBUTE.test(name)
        isProse ||= !/^[\w:-]+$/.test(name) || (!quote && value.includes('<'))
        followsQuote = Boolean(quote)
        if (isProse) parser.pause()
      },
      onopentag(_, attributes) {
        if (!isProse) tag = { attributes, length: parser.endIndex + 1 }
        parser.pause()
      },
    },
    // Markdown has the same entities, and decodes them when it is shown.
    { decodeEntities: false },
  )
  parser.write(text)
  return tag
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = []
  let at = 0
  for (const { 1: slash = '', 2: name = '', index } of text.matchAll(TAG_START)) {
    if (index < at) continue
    // The parser ignores a closing tag that it has not seen opened, so it gets no slash.
    const start = index + slash.length
    const tag = parseTag(slash ? `<${text.slice(start + 1, start + 100)}` : text.slice(start))
    if (!tag) continue
    const source = text.slice(index, start + tag.length)
    const { attributes } = tag
    tokens.push(text.slice(at, index))
    tokens.push({ name: name.toLowerCase(), closes: slash !== '', attributes, source })
    at = index + source.length
  }
  return [...tokens, text.slice(at)]
}

export function isTag(token: Token | undefined, ...names: string[]): token is Tag {
  return typeof token === 'object' && names.includes(token.name)
}
