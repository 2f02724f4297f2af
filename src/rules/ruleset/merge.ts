type Keyed = Record<string, unknown>

function isKeyed(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function hasIds(value: unknown): value is (Keyed & { id: string })[] {
  return Array.isArray(value) && value.every((entry) => typeof entry?.id === 'string')
}

/** Whether two parts of a ruleset say the same. A key that is undefined counts as absent. */
export function same(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((entry, n) => same(entry, other[n]))
  }
  if (!isKeyed(one) || !isKeyed(other)) return one === other
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
}

function mergeEntries(before: Keyed[], after: Keyed[], onto: Keyed[]): unknown[] {
  const ids = (entries: Keyed[]): unknown[] => entries.map(({ id }) => id)
  const among = (entries: Keyed[], id: unknown): unknown => entries.find((each) => each.id === id)
  // The old order holds, unless the order is among what changed or something was put into it.
  const order = same(ids(before), ids(after)) ? ids(onto) : [...ids(after), ...ids(onto)]
  return [...new Set(order)]
    .map((id) => applyChange(among(before, id), among(after, id), among(onto, id)))
    .filter((entry) => entry !== undefined)
}

function mergeWords(before: string[], after: string[], onto: string[]): string[] {
  const kept = onto.filter((word) => after.includes(word) || !before.includes(word))
  return [...new Set([...kept, ...after.filter((word) => !before.includes(word))])]
}

function areWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((entry) => typeof entry === 'string')
}

/** A three-way merge: applies to `onto` only the change that led from `before` to `after`. */
export function applyChange(before: unknown, after: unknown, onto: unknown): unknown {
  if (same(before, after)) return onto
  if (same(before, onto)) return after
  // An edit to something that did not exist yet is dropped.
  if (onto === undefined && (isKeyed(before) || Array.isArray(before))) return undefined
  if (isKeyed(before) && isKeyed(after) && isKeyed(onto)) {
    return Object.fromEntries(
      Object.keys({ ...onto, ...after }).map((key) => [
        key,
        applyChange(before[key], after[key], onto[key]),
      ]),
    )
  }
  if (hasIds(before) && hasIds(after) && hasIds(onto)) return mergeEntries(before, after, onto)
  if (areWords(before) && areWords(after) && areWords(onto)) return mergeWords(before, after, onto)
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(onto)) {
    if (before.length === after.length && after.length === onto.length) {
      return after.map((row, n) => applyChange(before[n], row, onto[n]))
    }
  }
  return after
}
