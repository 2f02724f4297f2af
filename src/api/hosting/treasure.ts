import { treasureTablesOf } from '../../campaign/library/treasure.ts'
import { haulValue } from '../../rules/awards/worth.ts'
import type { Random } from '../../rules/dice.ts'
import { rollHoard } from '../../rules/library/hoards.ts'
import type { Find } from '../../rules/lines/readings.ts'
import { moneyText } from '../../rules/money.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { lotText } from '../../wording/words.ts'

export interface RolledHoard {
  /** In the standard coin, with magic left out. */
  value: number
  finds: string[]
}

function findText(rules: Ruleset, find: Find): string {
  if (find.kind === 'coins') return moneyText(rules, find.coins)
  const each = find.quantity > 1 ? ' each' : ''
  const worth = find.price ? ` worth ${moneyText(rules, find.price)}${each}` : ' (magic)'
  return lotText(find.quantity, find.name) + worth
}

export function rollHoards(
  rules: Ruleset,
  type: string,
  times: number,
  random: Random,
): RolledHoard[] {
  const tables = treasureTablesOf(rules)
  return Array.from({ length: times }, () => {
    const finds = rollHoard(tables, { type, times: 1, standardCoin: rules.money.standard }, random)
    return {
      value: haulValue(rules, finds).valueOf(),
      finds: finds.map((find) => findText(rules, find)),
    }
  })
}
