import { signed } from '../../wording/words.ts'
import { abilityName } from '../ruleset/lookup.ts'
import type { Option } from '../ruleset/schema.ts'
import type { Interview } from './interview.ts'
import type { Choice } from './questions.ts'
import { abilityText, scoreOf, uninjured } from './sheet.ts'
import type { Level } from './step.ts'

function changeText({ rules, sheet }: Level, ability: string, by: number): string {
  const now = scoreOf(rules, sheet, ability)
  return `${abilityText(rules, now)} → ${abilityText(rules, now + by)}`
}

export function raise(level: Level, ask: Interview, ability: string, by: number): void {
  if (by <= 0) return
  ask.gain(`${abilityName(level.rules, ability)} ${changeText(level, ability, by)}`)
  level.sheet.raises.push({ level: level.number, ability, by })
}

export function roomToRise({ rules, sheet }: Level, ability: string): number {
  return rules.abilities.max - scoreOf(rules, uninjured(sheet), ability)
}

export function risingChoices(level: Level, by: number): Choice[] {
  const { rules } = level
  return rules.abilities.list.map(({ id, name }) => ({
    id,
    label: name,
    detail: changeText(level, id, by),
    illegal:
      roomToRise(level, id) < by
        ? `${name} cannot pass ${abilityText(rules, rules.abilities.max)}.`
        : undefined,
  }))
}

/** What a pick such as an ancestry adds. No ability gains from it twice. */
export function raiseForOption(level: Level, ask: Interview, key: string, option: Option): void {
  if (level.opening?.asTyped) return
  const { name, raises = {}, freeRaises = 0 } = option
  for (const [id, by] of Object.entries(raises))
    raise(level, ask, id, Math.min(by, roomToRise(level, id)))
  const raised = Object.keys(raises)
  for (let n = 1; n <= freeRaises; n++) {
    const ability = ask.choose({
      key: `${key}.raise-${n}`,
      prompt: `${name}’s ${signed(1)}${freeRaises > 1 ? ` (${n} of ${freeRaises})` : ''}`,
      choices: risingChoices(level, 1).filter(({ id }) => !raised.includes(id)),
      optional: true,
    })
    if (!ability) continue
    raise(level, ask, ability, 1)
    raised.push(ability)
  }
}
