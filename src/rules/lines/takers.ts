import { listed } from '../../wording/words.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { excerpt } from './doubt.ts'
import type { Doubt, Reading } from './readings.ts'
import { readRemarked, type Remarked } from './remarks.ts'
import { addressesOf, doubtOfTaker } from './strangers.ts'
import { tokenize } from './tokens.ts'

export interface Taker {
  id: number
  name: string
}

/** Those whom some words may name. */
export interface Takers {
  /** The living. `plainly` is set where the words can be nothing but a name. */
  called(words: string, plainly: boolean): Taker[]
  dead(words: string): Taker[]
  /** The living for whom the words may be a slip, likeliest first. */
  near(words: string, where: 'at the table' | 'anywhere'): Taker[]
}

export type Handed = Remarked & { taker?: Taker }

/** "to Aldric" at the end, or "(Aldric)" anywhere. Each match is empty, so that none hides another. */
const HANDING =
  /(?=(?<said>,?\s(?:(?:given|handed|goes) )?(?<towards>to|for|->|→)\s(?<told>.+?)\.?$|\s?\((?<lead>(?:to|for) )?(?<bracketed>[^()]+)\)(?:\.$)?))/gi

/** A name set beside a find with no "to": "Aldric: 50 gp", "Aldric takes the ring", "50 gp - Aldric". */
const BESIDE = [
  /^(?<who>\p{L}[^:"]{0,40}?)(?::| [-–—]| takes| took| gets| keeps) (?<rest>.+)$/iu,
  /^(?<rest>.+?)(?:, | [-–—] | ?=> ?| @| \[|,? (?:taken|kept) by )(?<who>\p{L}[^,"[\]]{0,40}?)(?: (?:has|keeps|takes) it)?\]?\.?$/iu,
  /^(?<rest>.*\d ?\p{L}{1,2}) (?<who>\p{Lu}[^,"]{0,40})$/u,
]

function doubtOfBystander(rules: Ruleset, line: string, takers: Takers): Doubt | undefined {
  for (const pattern of BESIDE) {
    const { who, rest = '' } = pattern.exec(line)?.groups ?? {}
    const named = who ? takers.called(who, false) : []
    if (named.length === 0) continue
    return {
      question: `"${who}" may be who takes it. End the line with "to ${who}", or put the find's name in quotation marks.`,
      readings: readRemarked(rules, rest).sure ? named.map(({ name }) => `${rest} to ${name}`) : [],
    }
  }
  return undefined
}

function isQuoted(line: string, index: number): boolean {
  return tokenize(line).some(
    ({ kind, start, end }) => kind === 'quoted' && start <= index && index < end,
  )
}

/** Reads a line that may say who takes its last find. */
export function readHanded(rules: Ruleset, line: string, takers: Takers): Reading<Handed[]> {
  const read = (rest: string): Reading<Remarked[]> => {
    const doubt = doubtOfTaker(rules, rest, takers) ?? doubtOfBystander(rules, rest, takers)
    return doubt ? { sure: false, ...doubt } : readRemarked(rules, rest)
  }
  for (const { index, groups = {} } of line.matchAll(HANDING)) {
    if (isQuoted(line, index)) continue
    const { said = '', towards, told, lead, bracketed = '' } = groups
    const words = (told ?? bracketed).trim()
    if (towards?.toLowerCase() === 'for' && !followsSum(rules, line, words)) continue
    const [taker, ...others] = takers.called(words, Boolean(told ?? lead))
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

/** "50 gp for Aldric" is his, while a "gift for Aldric" is only called so. */
function followsSum(rules: Ruleset, line: string, words: string): boolean {
  return addressesOf(rules, line).some((one) => one.followsSum && excerpt(line, one.who) === words)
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
