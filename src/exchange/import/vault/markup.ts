import { callout } from '../../../markdown/callout.ts'
import { childrenOf, readAddress, referenceKey } from '../../../markdown/inlines.ts'
import { leafOf, linksIn, replaceLinks, writeLink } from '../../../markdown/links.ts'
import { markdownParser } from '../../../markdown/syntax.ts'
import { readCaption } from '../../../markdown/wikilinks.ts'

const ADMONITION = /^(`{3,}|~{3,})ad-([\w-]+)[ \t]*\n([^]*?)(?:^\1[ \t]*$|(?![^]))/gm
const MOST_NESTED = 8
const SCHEME = /^([a-z][a-z\d+.-]+:|\/\/|www\.)/i

/** The Admonition plugin's fences, which would hide their links as code, as callouts. */
export function withCallouts(text: string, depth = 0): string {
  if (depth > MOST_NESTED || !text.includes('ad-')) return text
  return text.replace(ADMONITION, (_, _fence, kind: string, inner: string) => {
    const [line = '', title = ''] = /^title: *(.*)\n/.exec(inner) ?? []
    return `${callout(kind, title, withCallouts(inner.slice(line.length), depth + 1))}\n`
  })
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

/** Markdown's links to files, as the `[[links]]` that follow renames and give backlinks. */
export function withWikilinks(text: string): string {
  if (!/\][(:]/.test(text)) return text
  const typed = ({ from, to }: { from: number; to: number }): string => text.slice(from, to)
  const references = new Map<string, string>()
  const links: ReturnType<typeof childrenOf> = []
  markdownParser.parse(text).iterate({
    enter({ name, node }) {
      if (name === 'Link' || name === 'Image') links.push(node)
      if (name !== 'LinkReference') return
      const [label, url] = [node.getChild('LinkLabel'), node.getChild('URL')]
      if (label && url) references.set(referenceKey(typed(label)), typed(url))
    },
  })

  let [written, at] = ['', 0]
  for (const node of links) {
    const [open, close, bracket] = node.getChildren('LinkMark')
    // A link around a picture keeps the picture.
    if (!open || !close || node.from < at || node.getChild('Image')) continue
    const url = childrenOf(node).find(({ name, from }) => name === 'URL' && from >= close.to)
    const words = text.slice(open.to, close.from)
    const key =
      referenceKey(typed(node.getChild('LinkLabel') ?? { from: 0, to: 0 })) ||
      referenceKey(`[${words}]`)
    const address = readAddress((bracket ? url && typed(url) : references.get(key)) ?? '')
    if (!address || SCHEME.test(address)) continue
    const [target = '', ...headings] = address
      .split('#')
      .map((part) => decoded(part).replace(/[[\]|\n]/g, ' '))
    const embed = node.name === 'Image'
    const { caption, width } = embed ? readCaption(words.split(/\\?\|/)) : { caption: words }
    const label = caption
      .replace(/\\?[[\]|]|\n[\s>]*/g, ' ')
      .replace(/^([*_]{1,3})(.+)\1$/, '$2')
      .trim()
    const link = writeLink(
      { target, heading: headings.join('#'), label, embed, width },
      { text, from: node.from },
    )
    if (linksIn(link).length === 0) continue
    written += text.slice(at, node.from) + link
    at = node.to
  }
  return written + text.slice(at)
}

/** Points each link where `resolve` says, keeping its visible text. Undefined leaves it alone. */
export function retarget(
  text: string,
  resolve: (target: string, picture: boolean) => { target: string; title?: string } | undefined,
): string {
  return replaceLinks(text, linksIn(text), (link) => {
    const to = link.target ? resolve(link.target, link.picture) : undefined
    if (!to || to.target === link.target) return undefined
    const within = { text, from: link.from }
    if (link.picture) {
      // Editors fill a caption in with the file's name, which players must not read.
      const file = leafOf(link.target)
      const isNamed = !link.labelled || [file, file.replace(/\.\w+$/, '')].includes(link.label)
      const label = isNamed ? '' : link.label
      return writeLink({ target: to.target, label, embed: true, width: link.width }, within)
    }
    const plain = link.heading ? `${to.title} › ${link.heading}` : to.title
    const label = link.labelled || !to.title ? link.label : to.title === to.target ? '' : plain
    return writeLink({ ...link, target: to.target, label }, within)
  })
}

/** The `#tags` in a text. Code is passed over, and so is a bare number such as #3. */
export function tagsIn(text: string): string[] {
  const found = text.matchAll(
    /^(`{3,}|~{3,})[^]*?(?:^\1|(?![^]))|`[^`\n]*`|\[\[[^\]\n]{0,500}\]\]|(?<=^|\s)#(?<tag>[\p{L}\p{N}_/-]{1,100})/gmu,
  )
  return [...found].flatMap(({ groups }) =>
    groups?.tag && /\p{L}/u.test(groups.tag) ? groups.tag : [],
  )
}
