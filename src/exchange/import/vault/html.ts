// Turns the HTML that people write among their Markdown into Markdown, keeping hidden text secret.
import { hiddenElements } from '../../../markdown/hidden-html.ts'
import { tagsIn, tokenize } from '../../../markdown/html-tags.ts'
import { CODE } from '../../../markdown/links.ts'
import { asSecret, spacedAfter } from '../../../markdown/passages.ts'
import { withoutSecrets } from '../../../markdown/secrets.ts'
import { STAND_IN, standIn } from '../../../markdown/syntax.ts'
import { BREAK, toMarkdown } from './html-elements.ts'

/** Comments and code, in which tags are only text. Whichever begins first contains the others. */
const VERBATIM = new RegExp(
  String.raw`%%[^]*?(?:%%|(?![^]))|<!--(?<comment>[^]*?)(?:-->|(?![^]))|${CODE.source}|${BREAK}`,
  'gm',
)

/** A list or a table would fall apart without these, so only what lies between them is hidden. */
const FRAME = /^(?:li|t[dhr]|t(?:head|body|foot))$/

function hideWithinFrame(html: string, hide: (html: string) => string): string {
  const frame = tagsIn(html).filter(
    ({ name }) => FRAME.test(name) || /^(?:table|[ou]l)$/.test(name),
  )
  const hideFrom = (from = 0, to?: number): string => hide(html.slice(from, to))
  const pieces = frame.map((tag, n) => hideFrom(frame[n - 1]?.to, tag.from) + tag.source)
  return pieces.join('') + hideFrom(frame.at(-1)?.to)
}

function replaceHidden(text: string, hide: (html: string) => string): string {
  const elements = hiddenElements(text)
  const pieces = elements.map(({ name, from, to, body }, n) => {
    const hidden = FRAME.test(name)
      ? hideWithinFrame(text.slice(from, to), hide)
      : hide(text.slice(body.from, body.to))
    return text.slice(elements[n - 1]?.to ?? 0, from) + hidden
  })
  return pieces.join('') + text.slice(elements.at(-1)?.to ?? 0)
}

function convert(text: string): string {
  // What must not be converted is swapped for a stand-in, and put back at the end.
  const masked: string[] = []
  const mask = (source: string): string => standIn(masked.push(source) - 1)
  const markdownOf = (html: string): string =>
    toMarkdown(tokenize(html)).replace(STAND_IN, (_, index: string, at: number, whole: string) =>
      spacedAfter(whole.charAt(at - 1), masked[Number(index)] ?? ''),
    )
  const hide = (html: string): string => {
    const markdown = markdownOf(html)
    return markdown.trim() ? mask(asSecret(markdown)) : html.replace(/\S(?:.*\S)?/s, '')
  }
  const withoutVerbatim = text.replace(VERBATIM, (source, comment?: string) =>
    mask(comment === undefined ? source : asSecret(comment)),
  )
  return markdownOf(replaceHidden(withoutVerbatim, hide))
}

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}]+/gu, '').length

/** Comments, and elements that may be hidden, become secrets. Tags with no Markdown stay as text. */
export function withoutHtml(text: string, cautions: string[]): string {
  if (!/<[a-z!]/i.test(text)) return text
  const markdown = convert(text)
  // A tag that becomes a blank line could end a callout early.
  const shown = (source: string): number => lettersIn(withoutSecrets(source))
  if (shown(markdown) <= shown(convert(withoutSecrets(text)))) return markdown
  cautions.push('Its HTML is kept as text, since some of a secret would show without it.')
  return text
}
