// A word processor's Markdown carries each picture within the text, as a `data:` address.
import { referenceKey } from './inlines.ts'
import { readCaption, writeLink } from './wikilinks.ts'

export const DATA_PICTURE = 'data:image/'

const ADDRESS = String.raw`<?${DATA_PICTURE}\w+;base64,([\w+/=]+)>?(?: +"[^"\n]*")?`
const LABEL = String.raw`\[[^[\]\n]{0,500}\]`
const DEFINITION = new RegExp(String.raw`^ {0,3}(${LABEL}):\s*${ADDRESS}[ \t\r]*$\n?`, 'gm')
const PICTURE = new RegExp(String.raw`!(${LABEL})(?:\(${ADDRESS}\)|(${LABEL})|(?!\())`, 'g')

/** Has each one kept, and shows it by the name that `keep` gives. With none, it stays as it is. */
export function withPicturesKept(
  text: string,
  keep: (base64: string) => string | undefined,
): string {
  if (!text.includes(DATA_PICTURE)) return text
  const defined = new Map(
    text.matchAll(DEFINITION).map(([, label = '', base64]) => [referenceKey(label), base64]),
  )
  const kept = new Set<string>()
  const shown = text.replace(
    PICTURE,
    (typed, alt: string, inline: string | undefined, label = '[]', from: number) => {
      const base64 = inline ?? defined.get(referenceKey(label) || referenceKey(alt))
      const target = base64 && keep(base64)
      if (!target) return typed
      kept.add(base64)
      const { caption, width } = readCaption(alt.slice(1, -1).split(/\\?\|/))
      return writeLink({ target, label: caption, width, embed: true }, { text, from })
    },
  )
  return shown.replace(DEFINITION, (line, _, base64: string) => (kept.has(base64) ? '' : line))
}
