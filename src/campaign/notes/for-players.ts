import { isWebAddress } from '../../markdown/inlines.ts'
import {
  findHeading,
  leafOf,
  linksIn,
  replaceLinks,
  writeLink,
  type PlacedLink,
} from '../../markdown/links.ts'
import { CUT, closeCuts, withoutSecrets } from '../../markdown/secrets.ts'
import type { Campaign } from '../campaign.ts'
import type { Store } from '../database/store.ts'
import { ownNames, resolve } from '../search/links.ts'

const MARKDOWN_LINK = /!?\[([^[\]\n]{0,500})\]\(<?((?:[^()\n]|\([^()\n]*\)){0,1000})\)/g
/** A link's definition, `[1]: Ida.md`. It needs a file extension, since `[Tam]: hurt` is prose. */
const DEFINITION =
  /^[ \t>]*\[[^[\]\n]{1,500}\]:[ \t]*((?:<[^>\n]{0,1000}|\S{0,1000})\.(?:md|pdf|png|jpe?g|gif|webp))(?![^\s#>]).*$/gim

/**
 * What players may read of a text, as Markdown: no secret, and no link to anything hidden from them.
 * It needs the whole campaign, to look links up. The projection applies it to each column of prose.
 */
export function forPlayers({ store }: Campaign, source: string): string {
  // A link to a file would give away the file's name.
  const text = withoutSecrets(source)
    .replace(MARKDOWN_LINK, (link, label: string, to: string) =>
      isWebAddress(to.trim()) ? link : label,
    )
    .replace(DEFINITION, (line, to: string) => (isWebAddress(to.replace('<', '')) ? line : CUT))
  const links = linksIn(text, { evenInCode: true })
  return closeCuts(replaceLinks(text, links, (link) => disclose(store, text, link)))
}

/** Rewrites a link. A broken one and one to a hidden note both become words, and so look alike. */
function disclose(store: Store, text: string, link: PlacedLink): string | undefined {
  if (link.picture) return undefined
  const found = resolve(store, link.target)
  // A folder or a heading may say more than the GM meant to.
  const label = link.labelled ? link.label : leafOf(link.target) || link.label
  const words = label.replace(/[\\*_~`<]/g, '\\$&')
  if (!found?.shared) return link.embed ? CUT : words

  const target = ownNames(store, found)[0]?.name
  if (!target) return words

  const { heading, embed, from } = link
  const isOpen = heading && findHeading(withoutSecrets(found.body), heading) !== undefined
  return writeLink({ target, heading: isOpen ? heading : null, label, embed }, { text, from })
}
