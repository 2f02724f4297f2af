import { readTreasure } from '../../../src/rules/lines/treasure/read.ts'
import { oswr } from '../../support/rulesets.ts'

export const coins = (coins, name = '') => ({ kind: 'coins', coins, name })
export const item = (quantity, name, gp = null, magic = false) => ({
  kind: 'item',
  name,
  quantity,
  price: gp && { gp },
  magic,
})

export const read = (line, rules = oswr) => readTreasure({ rules }, line)

/** What a line means if it is sure, and otherwise what accepting its proposal would add. */
export function offered(line, rules = oswr) {
  const reading = read(line, rules)
  if (reading.sure) return reading.meaning
  return reading.readings[0].split('\n').flatMap((sure) => read(sure, rules).meaning)
}

export const findsOffered = (line, rules = oswr) => offered(line, rules).map(({ find }) => find)
