// Reading a file that the GM may have written, with every fault placed on its line.
import {
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  type Document,
  type ErrorCode,
} from 'yaml'
import { counted, figure } from '../../wording/words.ts'
import { Refusal } from '../refusal.ts'
import type { Fault } from './check.ts'
import { pastingFaults, tooDeep, yamlFaults, type PlacedFault } from './yaml-faults.ts'

export interface YamlFormat<Value> {
  /** Such as "ruleset". */
  noun: string
  /** In characters. */
  longest: number
  /** A `value` is taken only if there are no faults. */
  check(written: unknown, document: Document): { value?: Value; faults: Fault[] }
}

const MOST_FAULTS = 100

const inOurWords = (noun: string): Partial<Record<ErrorCode, string>> => ({
  MULTIPLE_DOCS: `A second document starts here. A file holds one ${noun}`,
  RESOURCE_EXHAUSTION: tooDeep(noun),
})

/** Where the fault is written or, if it is something missing, where it belongs. */
function offsetOf(document: Document, path: Fault['path']): number {
  for (let depth = path.length; depth > 0; depth--) {
    const parent = document.getIn(path.slice(0, depth - 1), true)
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path[depth - 1])?.key
      : document.getIn(path.slice(0, depth), true)
    if (isNode(node) && node.range) return node.range[0]
  }
  return 0
}

export function tooLong(fileName: string, { noun, longest }: YamlFormat<unknown>): Refusal {
  const most = figure(longest)
  return new Refusal('invalid', `${fileName} is too long for a ${noun}: over ${most} characters.`)
}

/** Reads a file, or refuses it with the line and cause of every fault. */
export function parseYamlFile<Value>(
  text: string,
  fileName: string,
  format: YamlFormat<Value>,
): Value {
  const yaml = text.replace(/\r(?!\n)/g, '\n')
  if (yaml.length > format.longest) throw tooLong(fileName, format)
  if (/[\0\uFFFD]/.test(yaml)) {
    throw new Refusal('invalid', `${fileName} is not UTF-8 text. Save it as UTF-8 and try again.`)
  }
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    // The library's own test for this is slow on a long map.
    uniqueKeys: false,
    logLevel: 'error',
  })
  function refusal<Found>(faults: Found[], place: (fault: Found) => PlacedFault): Refusal {
    const lines = faults
      .slice(0, MOST_FAULTS)
      .map(place)
      .sort(([a], [b]) => a - b)
      .map(([at, message]) => `${fileName}, line ${lineCounter.linePos(at).line}: ${message}`)
    if (faults.length > MOST_FAULTS)
      lines.push(`And ${counted(faults.length - MOST_FAULTS, 'more fault')}.`)
    return new Refusal('invalid', lines.join('\n'))
  }

  if (document.errors.length > 0) {
    const pasted = pastingFaults(yaml)
    const overflow = document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION')
    if (pasted.length > 0) throw refusal(pasted, (fault) => fault)
    // The errors that follow an overflow are only its wreckage.
    throw refusal(overflow ? [overflow] : document.errors, ({ pos, code, message }) => [
      pos[0],
      inOurWords(format.noun)[code] ?? message,
    ])
  }
  const unsafe = yamlFaults(document, yaml, format.noun)
  if (unsafe.length > 0) throw refusal(unsafe, (fault) => fault)

  let written: unknown
  try {
    written = document.toJS({ maxAliasCount: -1 })
  } catch (error) {
    throw new Refusal('invalid', `${fileName}: ${(error as Error).message}`)
  }
  const { value, faults } = format.check(written, document)
  if (value && faults.length === 0) return value
  throw refusal(faults, ({ path, message }) => [
    offsetOf(document, path),
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  ])
}
