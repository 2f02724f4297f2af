import { z } from 'zod'
import type { Listed } from '../../rules/library/catalogue.ts'
import { ENTRY_KINDS, type EntryKind } from '../../rules/library/schema.ts'
import { capitalised, listName, tiersOf, tierWord } from '../../rules/library/stat-block.ts'
import {
  gradeOfRating,
  summaryOf,
  tagsOf,
  type Grade,
  type Summary,
} from '../../rules/library/summary.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { folded } from '../../wording/folding.ts'
import { alphabetically, matches } from '../../wording/matching.ts'
import { begins, keyOf, wordsOf } from '../../wording/names.ts'
import type { Campaign } from '../campaign.ts'
import { paging, searchText } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'

export const entrySearch = z.object({
  /** Without one, it is every kind. */
  kind: z.enum(ENTRY_KINDS).optional(),
  find: searchText,
  tag: searchText,
  /** A rating or a tier, as in the reply's `grades`. */
  grade: searchText,
  whose: z.enum(['all', 'own', 'shipped']).default('all'),
  ...paging(50_000),
})

export interface EntryRow extends Summary {
  kind: EntryKind
  name: string
  /** Only the GM's own have one. */
  id?: number
}

export interface EntryList {
  count: number
  /** The best fit first, and then in order of name. */
  rows: EntryRow[]
  /** How many of each kind fit the words. */
  found: Record<EntryKind, number>
  /** What this kind can be filtered by. */
  tags: string[]
  grades: string[]
  tierWord: string
  hasOwn: boolean
  hasShipped: boolean
}

/** Lower is better. Undefined if neither a name nor a tag has the words. */
function fitTo(typed: string): (entry: Listed) => number | undefined {
  if (!typed.trim()) return () => 0
  const [start, length, fits] = [folded(typed.trim()), wordsOf(typed).length, begins(typed)]
  return ({ name, aliases, tags }) => {
    const names = [name, ...aliases]
    const begun = length === 0 ? [] : names.map(wordsOf).filter((words) => fits(keyOf(words)))
    const rank = [
      names.some((one) => folded(one) === start),
      begun.some((words) => words.length === length),
      folded(name).startsWith(start),
      begun.length > 0,
      matches(typed, names.join(' ')),
      length > 0 && fits(wordsOf([name, ...tags].join(' ')).join(' ')),
    ].indexOf(true)
    return rank < 0 ? undefined : rank
  }
}

/** A spell is at the tier of the list that `tag` names, if it names one. */
function gradesIn(rules: Ruleset, tag: string): (entry: Listed) => Grade[] {
  const byRating = new Map<string, Grade | undefined>()
  return (entry) => {
    if ('tiers' in entry) {
      const [, onList] =
        Object.entries(entry.tiers).find(([list]) => isTag(listName(rules, list), tag)) ?? []
      const tiers = onList === undefined ? tiersOf(entry) : [onList]
      return tiers.map((order) => ({ label: `${tierWord(rules)} ${order}`, order }))
    }
    if (!('rating' in entry)) return []
    if (!byRating.has(entry.rating)) byRating.set(entry.rating, gradeOfRating(rules, entry.rating))
    return [byRating.get(entry.rating) ?? []].flat()
  }
}

const isTag = (one: string, other: string): boolean => folded(one) === folded(other)

export function listEntries(campaign: Campaign, search: z.output<typeof entrySearch>): EntryList {
  const { rules } = campaign
  const { tag, grade, whose, offset, limit } = search
  const [library, fitOf, gradesOf] = [libraryOf(campaign), fitTo(search.find), gradesIn(rules, tag)]
  const all = ENTRY_KINDS.flatMap((kind) =>
    library(kind).all.map((entry) => ({ kind, entry, fit: fitOf(entry) })),
  )
  const found = all.filter(
    ({ entry, fit }) => fit !== undefined && whose !== (entry.id ? 'shipped' : 'own'),
  )
  const shown = found
    .filter(({ kind }) => kind === (search.kind ?? kind))
    .filter(({ entry }) => !tag || tagsOf(rules, entry).some((one) => isTag(one, tag)))
    .filter(({ entry }) => !grade || gradesOf(entry).some(({ label }) => label === grade))
    .sort((a, b) => (a.fit ?? 0) - (b.fit ?? 0) || alphabetically(a.entry.name, b.entry.name))
  const ofKind = all.filter(({ kind }) => kind === search.kind).map(({ entry }) => entry)
  const grades = ofKind.flatMap(gradesOf).sort((a, b) => a.order - b.order)
  const counts = ENTRY_KINDS.map((kind) => [kind, found.filter((one) => one.kind === kind).length])
  return {
    count: shown.length,
    rows: shown.slice(offset, offset + limit).map(({ kind, entry }) => ({
      ...{ kind, name: entry.name, id: entry.id },
      ...summaryOf(rules, kind, entry),
    })),
    found: Object.fromEntries(counts) as EntryList['found'],
    tags: [...new Set(ofKind.flatMap((entry) => tagsOf(rules, entry).map(capitalised)))].sort(
      alphabetically,
    ),
    grades: [...new Set(grades.map(({ label }) => label))],
    tierWord: tierWord(rules),
    hasOwn: all.some(({ entry }) => entry.id),
    hasShipped: all.some(({ entry }) => !entry.id),
  }
}

/** The lists that a spell can be put on: each caster's or, with none, each class's, and any in use. */
export function spellLists(campaign: Campaign): {
  lists: { id: string; name: string }[]
  tierWord: string
} {
  const { rules } = campaign
  const casters = rules.classes.filter(({ spells }) => spells)
  const ids = new Set([
    ...(casters.length > 0 ? casters : rules.classes).map(({ id, spells }) => spells?.list ?? id),
    ...libraryOf(campaign)('spells').all.flatMap(({ tiers }) => Object.keys(tiers)),
  ])
  return {
    lists: [...ids].map((id) => ({ id, name: listName(rules, id) })),
    tierWord: tierWord(rules),
  }
}
