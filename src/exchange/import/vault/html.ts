// Turns the HTML that people write among their Markdown into Markdown, keeping hidden text secret.
import { CODE } from '../../../markdown/links.ts'
import { withoutSecrets } from '../../../markdown/secrets.ts'
import { STAND_IN, standIn } from '../../../markdown/syntax.ts'
import { BREAK, toMarkdown } from './html-elements.ts'
import { tokenize, type Tag, type Token } from './html-tags.ts'

/** Comments and code, in which tags are only text. Whichever begins first contains the others. */
const VERBATIM = new RegExp(
  String.raw`%%[^]*?(?:%%|(?![^]))|<!--(?<comment>[^]*?)(?:-->|(?![^]))|${CODE.source}|${BREAK}`,
  'gm',
)

const asSecret = (text: string): string => `%% ${text.replace(/%(?=%)/g, '% ').trim()} %%`

function isHidden({ attributes }: Tag): boolean {
  return (
    'hidden' in attributes ||
    // As Foundry VTT marks what only the GM sees in a journal.
    (attributes.class ?? '').split(/\s/).includes('secret') ||
    /(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(attributes.style ?? '')
  )
}

/** A hidden element runs to its own closing tag or the end, even if a browser would end it sooner. */
function replaceHidden(tokens: Token[], replace: (content: string) => string): Token[] {
  const output: Token[] = []
  let hidden: { name: string; depth: number; content: string } | undefined
  for (const token of tokens) {
    const isText = typeof token === 'string'
    if (!isText && !token.closes && isHidden(token))
      hidden ??= { name: token.name, depth: 0, content: '' }
    if (!hidden) output.push(token)
    else if (isText || token.name !== hidden.name) hidden.content += isText ? token : token.source
    else {
      hidden.depth += token.closes ? -1 : 1
      if (hidden.depth > 0 && !['img', 'br', 'hr'].includes(token.name)) continue
      output.push(replace(hidden.content))
      hidden = undefined
    }
  }
  return hidden ? [...output, replace(hidden.content)] : output
}

function convert(text: string): string {
  // What must not be converted is swapped for a stand-in, and put back at the end.
  const masked: string[] = []
  const mask = (source: string): string => standIn(masked.push(source) - 1)
  const unmask = (source: string): string =>
    source.replace(STAND_IN, (_, index: string) => masked[Number(index)] ?? '')
  const tokens = tokenize(
    text.replace(VERBATIM, (source, comment?: string) =>
      mask(comment === undefined ? source : asSecret(comment)),
    ),
  )
  return unmask(toMarkdown(replaceHidden(tokens, (content) => mask(asSecret(unmask(content))))))
}

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}]+/gu, '').length

/** Comments and hidden elements become secrets. Tags that are not known here stay as text. */
export function withoutHtml(text: string, cautions: string[]): string {
  if (!/<[a-z!]/i.test(text)) return text
  const markdown = convert(text)
  // A tag that becomes a blank line could end a callout early.
  const shown = (source: string): number => lettersIn(withoutSecrets(source))
  if (shown(markdown) <= shown(convert(withoutSecrets(text)))) return markdown
  cautions.push('Its HTML is kept as text, since some of a secret would show without it.')
  return text
}
