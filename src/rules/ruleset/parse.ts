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
import { checkRuleset, type Fault } from './check.ts'
import { mistakesIn } from './mistakes.ts'
import type { Ruleset } from './schema.ts'
import { pastingFaults, TOO_DEEP, yamlFaults, type PlacedFault } from './yaml-faults.ts'

/** Some twenty times the longest that is shipped. */
export const LONGEST_RULESET = 250_000
const MOST_FAULTS = 100

const IN_OUR_WORDS: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A second document starts here. A file holds one ruleset',
  RESOURCE_EXHAUSTION: TOO_DEEP,
}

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

export function tooLong(fileName: string): Refusal {
  const most = figure(LONGEST_RULESET)
  return new Refusal('invalid', `${fileName} is too long for a ruleset: over ${most} characters.`)
}

/** Reads a ruleset, or refuses it with the line and cause of every fault. */
export function parseRuleset(text: string, fileName: string): Ruleset {
  const yaml = text.replace(/\r(?!\n)/g, '\n')
  if (yaml.length > LONGEST_RULESET) throw tooLong(fileName)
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
      IN_OUR_WORDS[code] ?? message,
    ])
  }
  const unsafe = yamlFaults(document, yaml)
  if (unsafe.length > 0) throw refusal(unsafe, (fault) => fault)

  let written: unknown
  try {
    written = document.toJS({ maxAliasCount: -1 })
  } catch (error) {
    throw new Refusal('invalid', `${fileName}: ${(error as Error).message}`)
  }
  const checked = checkRuleset(written)
  const faults = 'rules' in checked ? mistakesIn(checked.rules) : checked.faults
  if ('rules' in checked && faults.length === 0) return checked.rules
  throw refusal(faults, ({ path, message }) => [
    offsetOf(document, path),
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  ])
}
