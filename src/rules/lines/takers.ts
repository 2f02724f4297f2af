import { listed } from '../../wording/words.ts'
import type { Reading } from './readings.ts'
import { tokenize } from './tokens.ts'

export interface Taker {
  id: number
  name: string
}

/** Those whom some words may name. `plainly` is set where they can be nothing but a name. */
export type WhoIs = (words: string, plainly: boolean) => Taker[]

/** "to Aldric" at the end, or "(Aldric)" anywhere. Each match is empty, so that none hides another. */
const HANDING =
  /(?=(?<said>,?\s(?:to|->|→)\s(?<told>.+?)\.?$|\s?\((?<lead>(?:to|for) )?(?<bracketed>[^()]+)\)(?:\.$)?))/gi

function isQuoted(line: string, index: number): boolean {
  return tokenize(line).some(
    ({ kind, start, end }) => kind === 'quoted' && start <= index && index < end,
  )
}

/** Reads a line that may say who takes its last find. Any other "to" or brackets stay in the name. */
export function readHanded<Thing extends object>(
  line: string,
  whoIs: WhoIs,
  read: (line: string) => Reading<Thing[]>,
): Reading<(Thing & { taker?: Taker })[]> {
  for (const { index, groups = {} } of line.matchAll(HANDING)) {
    if (isQuoted(line, index)) continue
    const { said = '', told, lead, bracketed = '' } = groups
    const words = (told ?? bracketed).trim()
    const [taker, ...others] = whoIs(words, Boolean(told ?? lead))
    const after = line.slice(index + said.length)
    const rest = (line.slice(0, index) + after).trim()
    if (!taker || !rest) continue

    if (others.length > 0) return whichOf(rest, words, [taker, ...others])
    const reading = read(rest)
    if (!reading.sure) {
      return { ...reading, readings: reading.readings.map((sure) => `${sure} to ${taker.name}`) }
    }
    const { meaning } = reading
    if (after && meaning.length > 1) {
      const question = `Write what ${taker.name} takes on a line of its own.`
      return { sure: false, question, readings: [] }
    }
    const handed = meaning.map((thing, n) =>
      n === meaning.length - 1 ? { ...thing, taker } : thing,
    )
    return { sure: true, meaning: handed }
  }
  return read(line)
}

function whichOf(rest: string, words: string, takers: Taker[]): Reading<never> {
  const names = [...new Set(takers.map(({ name }) => name))]
  return names.length < takers.length
    ? {
        sure: false,
        question: `Several are called "${words}". Add the find, then choose who takes it in its row.`,
        readings: [rest],
      }
    : {
        sure: false,
        question: `"${words}" could be ${listed(names, 'or')}.`,
        readings: names.map((name) => `${rest} to ${name}`),
      }
}
