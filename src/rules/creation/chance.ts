import type { Random } from '../dice.ts'

export function oneOf<Entry>(entries: readonly Entry[], random: Random): Entry | undefined {
  return entries[Math.floor(random() * entries.length)]
}

export function shuffled<Entry>(entries: readonly Entry[], random: Random): Entry[] {
  return entries
    .map((entry) => ({ entry, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry)
}

/** Those that pass a test or, if none does, all of them. */
export function preferring<Entry>(entries: Entry[], test: (entry: Entry) => boolean): Entry[] {
  const passing = entries.filter(test)
  return passing.length > 0 ? passing : entries
}
