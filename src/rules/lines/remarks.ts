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

export function withoutRemark(line: string): string {
  return line.replace(REMARK, '')
}

/** Reads a line of treasure that may end in a remark on its last find: "statue 900 gp, left behind". */
export function readRemarked(rules: Ruleset, line: string): Reading<Remarked[]> {
  const said = REMARK.exec(line.trim())
  const rest = said && readTreasure(rules, line.trim().slice(0, said.index))
  const last = rest?.sure && rest.meaning.at(-1)
  const remarked = said && last && withRemark(rules, last, (said[1] ?? said[2] ?? '').toLowerCase())
  if (rest?.sure && remarked) {
    return {
      sure: true,
      meaning: [...rest.meaning.slice(0, -1).map((find) => ({ find })), remarked],
    }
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
