import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, type Document } from 'yaml'

export type PlacedFault = [offset: number, message: string]

const MOST_VALUES = 100_000
const MOST_ALIASES = 500

/**
 * What is valid YAML but unsafe in a ruleset, found before any alias is expanded: aliases that
 * multiply or name nothing, a key given twice, and a thousands comma that would split a number.
 */
export function yamlFaults(document: Document, source: string): PlacedFault[] {
  const faults: PlacedFault[] = []
  const sizes = new Map<string, number>()
  let [values, aliases] = [0, 0]
  let isTooBig = false

  function visit(node: unknown): void {
    if (isPair(node)) return [node.key, node.value].forEach(visit)
    if (!isNode(node) || isTooBig) return
    const [offset = 0, end] = node.range ?? []
    const before = values++
    if (isAlias(node)) {
      const size = sizes.get(node.source)
      if (size === undefined)
        faults.push([offset, `*${node.source} needs a whole &${node.source} above it`])
      values += size ?? 0
      isTooBig = values > MOST_VALUES || ++aliases > MOST_ALIASES
      if (isTooBig)
        faults.push([offset, 'The aliases up to here repeat more than a ruleset can hold'])
      return
    }
    if (node.anchor) sizes.delete(node.anchor)
    if (isMap(node)) {
      const keys = new Set<string>()
      for (const { key } of node.items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue
        const word = String(key.value)
        if (keys.has(word)) faults.push([key.range?.[0] ?? offset, `"${word}" is given twice`])
        keys.add(word)
      }
    }
    if (isSeq(node) && node.flow && node.items.every(isScalar)) {
      const text = source.slice(offset, end)
      const grouped = /,\s/.test(text) && /[[\s](\d{1,3}(,\d{3})+)(?=,\s|\s*\])/.exec(text)?.[1]
      if (grouped) {
        const plain = grouped.replaceAll(',', '')
        faults.push([offset, `${grouped} would be read as separate numbers. Write ${plain}`])
      }
    }
    if (isCollection(node)) node.items.forEach(visit)
    if (node.anchor) sizes.set(node.anchor, values - before)
  }

  visit(document.contents)
  return faults
}

const PASTED: [RegExp, string][] = [
  [/^```/gm, 'This line is a Markdown fence. Remove it'],
  [/(?<=^|[:-])\u00a0/gm, 'This space is a no-break space. Type it again'],
]

/** What copying from a page leaves behind, for which YAML's own errors name no cause. */
export function pastingFaults(source: string): PlacedFault[] {
  return PASTED.flatMap(([mark, message]) =>
    [...source.matchAll(mark)].map(({ index }): PlacedFault => [index, message]),
  )
}
