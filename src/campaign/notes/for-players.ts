import { isWebAddress } from '../../markdown/inlines.ts'
import {
  findHeading,
  leafOf,
  linkable,
  linksIn,
  nameKey,
  replaceLinks,
  writeLink,
  type PlacedLink,
} from '../../markdown/links.ts'
import { CUT, mendCuts, withoutSecrets } from '../../markdown/secrets.ts'
import type { Campaign } from '../campaign.ts'
import type { Store } from '../file/store.ts'
import { ownNames, resolve } from '../search/links.ts'
import type { Text } from '../search/texts.ts'
import { mayHoldSecret, veilText } from '../veil.ts'

const MARKDOWN_LINK = /!?\[([^[\]\n]{0,500})\]\(<?((?:[^()\n]|\([^()\n]*\)){0,1000})\)/g

/**
 * What players may see of any text, as Markdown. Every PDF, export and copy goes through here.
 * Each link that is left leads to something that they may read.
 */
export function forPlayers({ store }: Campaign, source: string): string {
  // A link to a file would give away the file's name.
  const text = withoutSecrets(source).replace(MARKDOWN_LINK, (link, label: string, to: string) =>
    isWebAddress(to.trim()) ? link : label,
  )
  const links = linksIn(text, { evenInCode: true })
  return mendCuts(replaceLinks(text, links, (link) => disclose(store, text, link)))
}

/** What a text is called, as it was typed, wherever that holds a secret. */
function secretNamesOf({ source, title, aliases = [] }: Text): string[] {
  const own = source === 'session' ? title.replace(/^[^:]*: /, '') : title
  return [own, ...aliases].filter(mayHoldSecret)
}

/** A link cannot hold the marks, so `[[Ida the spy]]` leads to "Ida %%the spy%%". It reads "Ida". */
function openLabel(found: Text, label: string): string {
  const typed = secretNamesOf(found).find((name) => nameKey(linkable(name)) === nameKey(label))
  return typed ? linkable(veilText(typed, 'name')) : label
}

/** Those of a text's names that spell out no secret of its title, its aliases or its folder. */
function openNames(store: Store, found: Text): Text['names'] {
  const folder = found.detail ?? ''
  const secrets = secretNamesOf(found).map((name) => `/${nameKey(linkable(name))}`)
  return ownNames(store, found).filter(
    ({ key }) =>
      !secrets.some((secret) => `/${key}`.endsWith(secret)) &&
      !(key.includes('/') && mayHoldSecret(folder)),
  )
}

/** A link to nothing reads like one to a hidden note, so that neither tells of the other. */
function disclose(store: Store, text: string, link: PlacedLink): string | undefined {
  if (link.picture) return undefined
  const found = resolve(store, link.target)
  // A folder or a heading may say more than the GM meant to.
  const typed = link.labelled ? link.label : leafOf(link.target) || link.label
  const label = found ? openLabel(found, typed) : typed
  const words = label.replace(/[\\*_~`<]/g, '\\$&')
  if (!found?.shared) return link.embed ? CUT : words

  const target = openNames(store, found)[0]?.name
  if (!target) return words

  const { heading, embed, from } = link
  const isOpen = heading && findHeading(withoutSecrets(found.body), heading) !== undefined
  return writeLink({ target, heading: isOpen ? heading : null, label, embed }, { text, from })
}
