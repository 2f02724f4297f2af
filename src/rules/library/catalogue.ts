import { keyOf, kindredKeys, wordsOf } from '../../wording/names.ts'
import type { Entry, EntryKind } from './schema.ts'

/** Entries of one kind, found by any of their names, whatever its case, order and number. */
export class Catalogue<Item extends Pick<Entry, 'name' | 'aliases'>> {
  readonly all: Item[]
  readonly #byKey = new Map<string, Item>()

  /** Of two entries that answer to one name, the first has it, and a name comes before an alias. */
  constructor(all: Item[]) {
    this.all = all
    const names = [
      ...all.map((entry) => [entry.name, entry] as const),
      ...all.flatMap((entry) => entry.aliases.map((alias) => [alias, entry] as const)),
    ]
    for (const [name, entry] of names.reverse()) this.#byKey.set(keyOf(wordsOf(name)), entry)
  }

  named(name: string): Item | undefined {
    const words = wordsOf(name)
    return [keyOf(words), ...kindredKeys(words)].map((key) => this.#byKey.get(key)).find(Boolean)
  }
}

/** Each kind is read only when it is first asked for. */
export type Library = <Kind extends EntryKind>(kind: Kind) => Catalogue<Entry<Kind>>
