export interface Span {
  start: number
  end: number
}

export interface Token extends Span {
  kind: (typeof KINDS)[number][0]
  /** In lower case, with one spelling for each mark. */
  text: string
}

const KINDS = [
  ['quoted', /(?<![\p{L}\p{N}])"(?:[^"]|"")+"(?![\p{L}\p{N}])/u],
  [
    'dice',
    /\d{0,4}d(?:\d+|%)(?:!|(?:r|k[hl]?|d[hl])\d*(?!\p{L}{2}))*(?:[+-]\d+)?(?:=\d+)?(?: ?[x×*] ?\d+(?:,\d{3})*)?/u,
  ],
  ['number', /(?:\d+ ?)?[¼-¾⅐-⅞]|(?:\d{1,3} (?=\d\/\d(?!\d)))?\d+[/⁄]\d+/u],
  ['number', /\d+(?:[.,]\d+|['’]\d{3})*|(?<![\p{L}.])\.\d+/u],
  ['word', /\p{L}\.\p{L}(?!\p{L})|\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}[\p{L}\p{M}]*)*/u],
  ['mark', /->|[^ ]/u],
] as const

const TOKEN = new RegExp(KINDS.map(([, pattern]) => `(${pattern.source})`).join('|'), 'giu')
const SAME: Record<string, string> = {
  '×': 'x',
  '–': '-',
  '—': '-',
  '−': '-',
  '’': "'",
  '≈': '~',
  '->': '→',
}

export function tokenize(line: string): Token[] {
  return Array.from(line.matchAll(TOKEN), (match) => {
    const [kind] = KINDS.find((_, index) => match[index + 1] !== undefined) ?? KINDS[5]
    const lower = match[0].toLowerCase()
    const text = kind === 'word' ? lower.replace('.', '') : (SAME[lower] ?? lower)
    return { kind, text, start: match.index, end: match.index + match[0].length }
  })
}

/** A test for any of some words or marks, which are given with spaces between. */
export function oneOf(words: string): (token: { text: string } | undefined) => boolean {
  const known = new Set(words.split(/[ \n]+/))
  return (token) => token !== undefined && known.has(token.text)
}

export function touching(left: Span | undefined, right: Span | undefined): boolean {
  return left !== undefined && left.end === right?.start
}

export function spanning(first: Span, last: Span | undefined): Span {
  return { start: first.start, end: (last ?? first).end }
}

/** A line being read: its text, its tokens and how far the reading has come. */
export class Cursor {
  readonly line: string
  readonly tokens: Token[]
  at = 0

  constructor(line: string) {
    this.line = line
    this.tokens = tokenize(line)
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead]
  }

  /** Moves past the next token if it passes the test. */
  take(test: (token: Token) => boolean): Token | undefined {
    const token = this.peek()
    if (!token || !test(token)) return undefined
    this.at++
    return token
  }

  /** Moves past the first of these phrases that comes next. */
  takePhrase(...phrases: string[]): boolean {
    const words = phrases
      .map((phrase) => phrase.split(' '))
      .find((phrase) => phrase.every((word, ahead) => this.peek(ahead)?.text === word))
    this.at += words?.length ?? 0
    return words !== undefined
  }

  /** Tries a rule, and goes back to where it began if the rule finds nothing. */
  attempt<Found>(rule: () => Found | undefined): Found | undefined {
    const from = this.at
    const found = rule()
    if (found === undefined) this.at = from
    return found
  }

  /** If the next token is a number such as "3 1/2", makes two tokens of it. */
  partFraction(): void {
    const token = this.peek()
    const [whole, part] = token?.kind === 'number' ? token.text.split(' ') : []
    if (!token || !whole || !part) return
    this.tokens.splice(
      this.at,
      1,
      { ...token, text: whole, end: token.start + whole.length },
      { ...token, text: part, start: token.end - part.length },
    )
  }

  /** Makes one word of each two that have a short form, such as "armor class". */
  shorten(forms: Map<string, string>): void {
    for (const [at, token] of this.tokens.entries()) {
      const next = this.tokens[at + 1]
      const text = forms.get(`${token.text} ${next?.text}`)
      if (text) this.tokens.splice(at, 2, { ...spanning(token, next), kind: 'word', text })
    }
  }

  /** From a token to the last one taken. */
  since(first: Span): Span {
    return spanning(first, this.peek(-1))
  }
}
