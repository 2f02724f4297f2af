import { leafOf, linksIn, nameKey, replaceLinks, writeLink } from '../../markdown/links.ts'
import type { Store } from '../database/store.ts'
import { bearerOf, linkersOf, ownNames, type Bearer } from './links.ts'
import { RANK } from './source.ts'
import { sources } from './sources.ts'
import { readText, type Text } from './texts.ts'

/** A name in use: who had it, and the texts that linked to them by it. */
export interface Tie extends Bearer {
  key: string
  linkers: number[]
}

/** Asked before the names change. */
export function tiesBy(store: Store, keys: Iterable<string>): Tie[] {
  return [...keys].flatMap((key) => {
    const bearer = bearerOf(store, key)
    return bearer ? [{ ...bearer, key, linkers: linkersOf(store, key) }] : []
  })
}

/** What the links by a name must say instead, now that it leads elsewhere or nowhere. */
interface Redirect {
  name: string
  /** The old name is gone, and not just taken by something else or dropped as an alias. */
  renamed: boolean
  shared: boolean
}

function redirectFor(store: Store, tie: Tie): Redirect | undefined {
  if (tie.linkers.length === 0 || bearerOf(store, tie.key)?.textId === tie.textId) return undefined
  const target = readText(store, tie.textId)
  if (!target) return undefined
  const names = ownNames(store, target)
  const isAlias = tie.rank === RANK.alias
  const name = (names.find(({ rank }) => rank === tie.rank && !isAlias) ?? names[0])?.name
  const renamed = !isAlias && !target.names.some(({ key }) => key === tie.key)
  return name ? { name, renamed, shared: target.shared ?? false } : undefined
}

/** Rewrites the links whose name no longer leads where it did, so that they lead there again. */
export function retie(store: Store, ties: Tie[]): void {
  // All at once, since one thing's new name may be another's old one.
  const redirects = new Map(ties.map((tie) => [tie.key, redirectFor(store, tie)]))
  for (const textId of new Set(
    ties.flatMap((tie) => (redirects.get(tie.key) ? tie.linkers : [])),
  )) {
    const linker = readText(store, textId)
    const prose = linker && sources[linker.source].prose
    if (prose) store.update(prose.table, linker.id, { [prose.column]: relinked(linker, redirects) })
  }
}

function relinked({ body, shared }: Text, redirects: Map<string, Redirect | undefined>): string {
  return replaceLinks(body, linksIn(body), (link) => {
    const to = link.picture ? undefined : redirects.get(nameKey(link.target))
    if (!to) return undefined
    // What players read must not change with the title of a note that they cannot see.
    const reword = to.renamed && (to.shared || !shared)
    const words = link.labelled ? link.label : leafOf(reword ? to.name : link.target)
    const label = words === to.name && !link.labelled ? undefined : words
    return writeLink({ ...link, target: to.name, label }, { text: body, from: link.from })
  })
}
