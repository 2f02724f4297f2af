import { figure } from '../../wording/words.ts'
import { bonusOf, type Sheet } from '../advancement/sheet.ts'
import { abilityName } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Check } from './plan.ts'

export interface Throw {
  face: number
  /** Whatever else the GM allows. */
  bonus: number
}

function term(amount: number, label: string): string {
  return amount === 0 ? '' : ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${label}`
}

/** "1d20 + 2 INT against 12". */
export function checkText(rules: Ruleset, sheet: Sheet, { ability, die, target }: Check): string {
  const modifier = term(bonusOf(rules, sheet, ability), abilityName(rules, ability))
  return `1d${die}${modifier} against ${target}`
}

export function judge(
  rules: Ruleset,
  sheet: Sheet,
  { ability, target }: Check,
  { face, bonus }: Throw,
): { passed: boolean; working: string } {
  const modifier = bonusOf(rules, sheet, ability)
  const total = face + modifier + bonus
  const terms = term(modifier, abilityName(rules, ability)) + term(bonus, 'bonus')
  return {
    passed: total >= target,
    working: `Rolled ${face}${terms && `${terms} = ${figure(total)}`} against ${target}`,
  }
}
