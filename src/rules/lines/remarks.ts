import { noPrice } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Find, Reading } from './readings.ts'
import { readTreasure } from './treasure.ts'

export interface Remarked {
  find: Find
  /** What the line says became of it, if it did not come home. */
  befell?: 'left behind' | 'lost'
}

/** Most need a mark before them, so that "map of the lost" stays a name. */
const REMARK =
  /(?:(?:[,(]|\s[-–—]) ?(left behind|lost|keepsakes?|no value|worthless)| (left behind))\)?\.?$/i

/** The like of a remark, in other words or elsewhere in the line. A quoted name is passed over. */
const NEAR_REMARK =
  /"[^"]*"|\bleft behind\b|(?<=[,;([] ?|\s[-–—] )(?:(?:left|lost) (?:it|them|there|in|at)|abandoned|not taken)\b/gi

export function withoutRemark(line: string): string {
  const rest = line.replace(REMARK, '')
  // "(too heavy, left behind)" gives up its bracket with the remark.
  return rest !== line && /\([^)]*$/.test(rest) ? `${rest})` : rest
}

/** Reads a line of treasure that may end in a remark on its last find: "statue 900 gp, left behind". */
export function readRemarked(rules: Ruleset, line: string): Reading<Remarked[]> {
  const said = REMARK.exec(line.trim())
  const rest = said && readTreasure(rules, withoutRemark(line.trim()))
  const last = rest?.sure && rest.meaning.at(-1)
  const remarked = said && last && withRemark(rules, last, (said[1] ?? said[2] ?? '').toLowerCase())
  if (rest?.sure && remarked) {
    return {
      sure: true,
      meaning: [...rest.meaning.slice(0, -1).map((find) => ({ find })), remarked],
    }
  }
  const near = !said && line.match(NEAR_REMARK)?.find((words) => !words.startsWith('"'))
  if (near) {
    const question = `"${near}" may mean that it did not come home. End the line with ", left behind" or ", lost", or put the name in quotation marks.`
    return { sure: false, question, readings: [] }
  }
  // A doubt is put about the whole line, so that its answers keep the remark.
  const whole = readTreasure(rules, line)
  return whole.sure ? { sure: true, meaning: whole.meaning.map((find) => ({ find })) } : whole
}

function withRemark(rules: Ruleset, find: Find, remark: string): Remarked | undefined {
  if (remark === 'left behind' || remark === 'lost') return { find, befell: remark }
  if (find.kind === 'item' && !find.price) return { find: { ...find, price: noPrice(rules) } }
  return undefined
}
