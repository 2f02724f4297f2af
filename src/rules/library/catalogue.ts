import { begins, keyOf, kindredKeys, wordsOf } from '../../wording/names.ts'
import type { Entry, EntryKind } from './schema.ts'

type Named = Pick<Entry, 'name' | 'aliases'>

/** Entries of one kind, found by any of their names, whatever its case, order and number. */
export interface Entries<Item> {
  readonly all: Item[]
  /** The first of `answering`. */
  named(name: string): Item | undefined
  /** Those that have the name. A name comes before an alias, and both before another number. */
  answering(name: string): Item[]
  /** Those with a name in which a word begins with each word typed. */
  like(typed: string): Item[]
}

/** Only the GM's own have an `id`. */
export type Listed<Kind extends EntryKind = EntryKind> = Entry<Kind> & { id?: number }

/** Each kind is read only when it is first asked for. */
export type Library = <Kind extends EntryKind>(kind: Kind) => Entries<Listed<Kind>>

export const keyOfName = (name: string): string => keyOf(wordsOf(name))

/** Finds by the first of `finders` that has the name as typed, and failing that in another number. */
export function findByName<Item>(name: string, finders: ((key: string) => Item[])[]): Item[] {
  const words = wordsOf(name)
  if (words.length === 0) return []
  for (const keys of [[keyOf(words)], kindredKeys(words)]) {
    for (const find of finders) {
      const found = keys.flatMap(find)
      if (found.length > 0) return [...new Set(found)]
    }
  }
  return []
}

export class Catalogue<Item extends Named> implements Entries<Item> {
  readonly all: Item[]
  readonly #indexes: Map<string, Item[]>[]

  constructor(all: Item[]) {
    this.all = all
    const indexBy = (namesOf: (entry: Item) => string[]): Map<string, Item[]> => {
      const index = new Map<string, Item[]>()
      for (const entry of all)
        for (const key of namesOf(entry).map(keyOfName))
          index.set(key, [...(index.get(key) ?? []), entry])
      return index
    }
    this.#indexes = [indexBy(({ name }) => [name]), indexBy(({ aliases }) => aliases)]
  }

  named(name: string): Item | undefined {
    return this.answering(name)[0]
  }

  answering(name: string): Item[] {
    return findByName(
      name,
      this.#indexes.map((index) => (key) => index.get(key) ?? []),
    )
  }

  like(typed: string): Item[] {
    const fits = begins(typed)
    const rows = this.#indexes.flatMap((index) => [...index].filter(([key]) => fits(key)))
    return [...new Set(rows.flatMap(([, entries]) => entries))]
  }
}

export const NO_LIBRARY: Library = () => new Catalogue<never>([])

/** The GM's own entries before a game's. One that has a shipped entry's name takes its place. */
export function layered<Item extends Named>(
  own: Entries<Item>,
  shipped: () => Entries<Item>,
): Entries<Item> {
  const both = (first: Item[], rest: Item[]): Item[] => {
    const taken = new Set(first.map(({ name }) => keyOfName(name)))
    return [...first, ...rest.filter(({ name }) => !taken.has(keyOfName(name)))]
  }
  const inPlaceOf = (entry: Item): Item =>
    own.answering(entry.name).find(({ name }) => keyOfName(name) === keyOfName(entry.name)) ?? entry
  const answering = (name: string): Item[] => {
    const found = own.answering(name)
    return found.length > 0 ? found : shipped().answering(name).map(inPlaceOf)
  }
  return {
    get all() {
      return both(own.all, shipped().all)
    },
    answering,
    named: (name) => answering(name)[0],
    like: (typed) => both(own.like(typed), shipped().like(typed).map(inPlaceOf)),
  }
}
