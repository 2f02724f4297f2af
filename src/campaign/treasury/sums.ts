import { hasDice, readRolling } from '../../rules/lines/dice.ts'
import { readMoney } from '../../rules/lines/price.ts'
import { surely } from '../../rules/lines/sure.ts'
import { toCoins, valueOf, type Money } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'

/** A typed sum that real coins can make up. */
export function typedSum(rules: Ruleset, text: string, field: string): Money {
  const sum = surely(readMoney(rules, text), field)
  if (toCoins(rules, sum).short.gt(0)) {
    throw new Refusal('invalid', `No coin is small enough to make up "${text}". Round it.`, field)
  }
  return sum
}

export function realSum(rules: Ruleset, text: string, field = 'sum'): Money {
  const sum = typedSum(rules, text, field)
  if (valueOf(rules, sum).equals(0)) throw new Refusal('invalid', 'Give a sum above 0.', field)
  return sum
}

/** A typed sum with its dice rolled: "3d6=11x10 gp" for "3d6x10 gp". Any other text stays as it is. */
export function rolledSum({ rules, environment }: Campaign, text: string): string {
  if (!hasDice(text)) return text
  return readRolling(text, (line) => readMoney(rules, line), environment.random).line
}
