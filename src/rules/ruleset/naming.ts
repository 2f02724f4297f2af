import { Refusal } from '../refusal.ts'

interface Named {
  id: string
  name: string
  archived?: boolean
}

/** Words that mean something else where an id is expected. */
const RESERVED = ['class', 'constructor']

/** An unused id made from a name. `sort` is its prefix if it would not begin with a letter. */
export function idFor(name: string, sort: string, taken: { id: string }[]): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
  const stem = [...(/^[a-z]/.test(words?.[0] ?? '') ? [] : [sort]), ...(words ?? [])].join('-')
  const used = new Set([...RESERVED, ...taken.map(({ id }) => id)])
  let id = stem
  for (let n = 2; used.has(id); n++) id = `${stem}-${n}`
  return id
}

export function named<Entry extends Named>(entries: Entry[], name: string): Entry | undefined {
  const folded = (text: string): string => text.normalize().toLowerCase()
  return entries.find((entry) => folded(entry.name) === folded(name))
}

/**
 * The entry that an edit is about: the one with its id or, with none given, an archived one of that
 * name, which comes back. Undefined means that it is new. Two of one name are refused.
 */
export function entryFor<Entry extends Named>(
  entries: Entry[],
  { id, name }: { id?: string; name: string },
  what: string,
): Entry | undefined {
  const namesake = named(entries, name)
  const entry = id === undefined ? undefined : known(entries, id, what)
  if (!entry && namesake?.archived) return namesake
  if (namesake && namesake !== entry) {
    throw new Refusal('invalid', `There is already a ${what} called ${namesake.name}.`, 'name')
  }
  return entry
}

export function known<Entry extends { id: string }>(
  entries: Entry[],
  id: string,
  what: string,
): Entry {
  const entry = entries.find((each) => each.id === id)
  if (!entry) throw new Refusal('not-found', `These rules have no ${what} "${id}".`)
  return entry
}
