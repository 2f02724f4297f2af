import { z } from 'zod'
import { excerptFor, highlighted, type Excerpt } from '../../markdown/excerpt.ts'
import { leafOf, nameKey } from '../../markdown/links.ts'
import { folded, phrasesIn, placesOf, type Phrase } from '../../wording/folding.ts'
import type { Campaign } from '../campaign.ts'
import type { Store } from '../database/store.ts'
import { bearerOf, ownNames } from './links.ts'
import { bodiesWith, titlesWith } from './matching.ts'
import { sources, type SourceName } from './sources.ts'
import {
  firstIdOfSource,
  placeOf,
  readText,
  SOURCE_NAMES,
  textIdOf,
  textIdsOf,
  type Place,
  type Text,
} from './texts.ts'

export const searching = z.object({
  text: z.string().transform((text) => text.slice(0, 500).toWellFormed()),
  limit: z.int().min(1).max(500).default(12),
})

export interface Hit extends Place {
  /** By its title or an alias, and not just by its body or its tags. */
  byTitle: boolean
  /** The title, with what matched marked. */
  heading: Excerpt
  excerpt: Excerpt
}

/** The very title, then titles that begin so, then those that have the words; the shortest first. */
function byTitle(store: Store, typed: string, limit: number, from: SourceName[]): number[] {
  const found = Map.groupBy(titlesWith(store, phrasesIn(typed), limit), ({ id }) =>
    firstIdOfSource(id),
  )
  const start = folded(typed.trim())
  const titles = from.flatMap((source) => {
    const rows = found.get(textIdOf(source, 0)) ?? []
    // Goblins met in thirty sessions are one hit, the latest.
    const distinct = sources[source].prose
      ? rows
      : [...new Map(rows.toReversed().map((row) => [folded(row.title), row])).values()]
    return distinct.map(({ id, title }) => {
      const plain = folded(title)
      const fit = plain === start ? 0 : plain.startsWith(start) ? 1 : 2
      return { id, rank: fit * 1e6 + from.indexOf(source) * 1e3 + title.length }
    })
  })
  const named = bearerOf(store, nameKey(typed))
  const ranked = titles.sort((a, b) => a.rank - b.rank).map(({ id }) => id)
  return [...new Set(named ? [named.textId, ...ranked] : ranked)].slice(0, limit)
}

const hasAny = (phrases: Phrase[], words: string): boolean => placesOf(phrases, words).length > 0

function hitFor(text: Text, phrases: Phrase[], byTitle: boolean): Hit {
  const { title, aliases = [], tags = [], body } = text
  const wanting = phrases.filter((phrase) => !hasAny([phrase], title))
  const labels = [...aliases, ...tags.map((tag) => `#${tag}`)].filter((l) => hasAny(wanting, l))
  return {
    ...placeOf(text),
    byTitle,
    heading: highlighted(title, phrases),
    excerpt:
      labels.length > 0 ? highlighted(labels.join(', '), phrases) : excerptFor(body, wanting),
  }
}

/** Best first: titles and aliases, then bodies and tags. */
export function search({ store }: Campaign, { text, limit }: z.output<typeof searching>): Hit[] {
  const phrases = phrasesIn(text)
  if (phrases.length === 0) return []
  const titled = byTitle(store, text, limit, SOURCE_NAMES)
  const mentioned = titled.length < limit ? bodiesWith(store, phrases, limit) : []
  return [...new Set([...titled, ...mentioned])]
    .slice(0, limit)
    .flatMap((id) => readText(store, id) ?? [])
    .map((found) => hitFor(found, phrases, titled.includes(found.textId)))
}

export interface Suggestion extends Place {
  /** What to write between the brackets, and after the bar. */
  target: string
  label: string
}

/** What a link that begins so might be to. With nothing typed, the newest of each source. */
export function suggestLinks(
  { store }: Campaign,
  { text, limit }: z.output<typeof searching>,
): Suggestion[] {
  const from = SOURCE_NAMES.filter((name) => sources[name].prose)
  const typed = leafOf(text)
  const phrases = phrasesIn(typed)
  const newest = (source: SourceName): number[] =>
    store.column(
      'SELECT id FROM derived_text WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT ?',
      ...textIdsOf(source),
      Math.ceil(limit / from.length),
    )
  const ids = phrases.length > 0 ? byTitle(store, typed, limit, from) : from.flatMap(newest)
  return ids.flatMap((id) => {
    const found = readText(store, id)
    const target = found && ownNames(store, found)[0]?.name
    if (!found || !target) return []
    const fits = (name: string): boolean => phrases.every((phrase) => hasAny([phrase], name))
    const label = found.names.map(({ name }) => leafOf(name)).find(fits) ?? leafOf(target)
    return [{ ...placeOf(found), target, label }]
  })
}
