import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Document,
  type YAMLMap,
} from 'yaml'

export type PlacedFault = [offset: number, message: string]

const MOST_VALUES = 100_000
const MOST_ALIASES = 500
const DEEPEST = 100

export const tooDeep = (noun: string): string =>
  `This is nested more deeply than any ${noun}. Look for brackets left open`

/** Between braces a comma ends a value, and what follows it becomes a key with no colon. */
function splitValues({ items }: YAMLMap, source: string): PlacedFault[] {
  return items.flatMap(({ value }, n): PlacedFault[] => {
    const rest = items.slice(n + 1, n + 10)
    const keyed = rest.findIndex((pair) => pair.value !== null)
    const last = (keyed < 0 ? rest : rest.slice(0, keyed)).at(-1)?.key
    if (!isScalar(value) || !isScalar(last) || !value.range || !last.range) return []
    const meant = source.slice(value.range[0], last.range[1])
    const isNumber = /^\d{1,3}(,\d{3})+$/.test(meant)
    const remedy = isNumber
      ? `Write ${meant.replaceAll(',', '')}`
      : 'Put it in quotation marks, or give each key a colon and a value'
    return [[value.range[0], `${meant} would be split at its comma. ${remedy}`]]
  })
}

/**
 * What is valid YAML but unsafe in our files, found before any alias is expanded: aliases that
 * multiply or name nothing, absurd nesting, a key given twice, and a comma that would split a value.
 */
export function yamlFaults(document: Document, source: string, noun: string): PlacedFault[] {
  const faults: PlacedFault[] = []
  const sizes = new Map<string, number>()
  let [values, aliases] = [0, 0]
  let isTooBig = false

  function visit(node: unknown, depth: number): void {
    if (isPair(node)) return [node.key, node.value].forEach((part) => visit(part, depth))
    if (!isNode(node) || isTooBig) return
    const [offset = 0, end] = node.range ?? []
    isTooBig = depth > DEEPEST
    if (isTooBig) return void faults.push([offset, tooDeep(noun)])
    const before = values++
    if (isAlias(node)) {
      const size = sizes.get(node.source)
      if (size === undefined)
        faults.push([offset, `*${node.source} needs a whole &${node.source} above it`])
      values += size ?? 0
      isTooBig = values > MOST_VALUES || ++aliases > MOST_ALIASES
      if (isTooBig)
        faults.push([offset, `The aliases up to here repeat more than a ${noun} can hold`])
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
      if (node.flow) faults.push(...splitValues(node, source))
    }
    if (isSeq(node) && node.flow && node.items.every(isScalar)) {
      const text = source.slice(offset, end)
      const grouped = /,\s/.test(text) && /[[\s](\d{1,3}(,\d{3})+)(?=,\s|\s*\])/.exec(text)?.[1]
      if (grouped) {
        const plain = grouped.replaceAll(',', '')
        faults.push([offset, `${grouped} would be read as separate numbers. Write ${plain}`])
      }
    }
    if (isCollection(node)) for (const item of node.items) visit(item, depth + 1)
    if (node.anchor) sizes.set(node.anchor, values - before)
  }

  visit(document.contents, 0)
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
