import { listed } from '../../wording/words.ts'
import { abilityName, classOf } from '../ruleset/lookup.ts'
import type { CharacterClass, Ruleset } from '../ruleset/schema.ts'
import type { Interview } from './interview.ts'
import { levelsIn, scoreOf, type Sheet } from './sheet.ts'

function lackingAbilities(
  rules: Ruleset,
  sheet: Sheet,
  { name, primary }: CharacterClass,
): string | undefined {
  const minimum = rules.multiclass?.minimum
  if (minimum === undefined || primary.length === 0) return undefined
  if (primary.some((all) => all.every((id) => scoreOf(rules, sheet, id) >= minimum)))
    return undefined
  const ways = primary.map((all) => listed(all.map((id) => `${abilityName(rules, id)} ${minimum}`)))
  return `To multiclass, a ${name} needs ${listed(ways, 'or')}.`
}

function objection(rules: Ruleset, sheet: Sheet, wanted: CharacterClass): string | undefined {
  if (wanted.id === sheet.classes.at(-1)) return undefined
  const atLevels = rules.multiclass?.atLevels
  if (atLevels && !atLevels.includes(sheet.classes.length + 1)) {
    return `The class may change only at level ${listed(atLevels, 'or')}.`
  }
  if (sheet.classes.includes(wanted.id)) return undefined
  const classes = [...new Set(sheet.classes)].map((id) => classOf(rules, id))
  return [wanted, ...classes].map((each) => lackingAbilities(rules, sheet, each)).find(Boolean)
}

/** The class in which the next level is taken. A game without multiclassing does not ask. */
export function chooseClass(rules: Ruleset, sheet: Sheet, ask: Interview): string {
  const current = sheet.classes.at(-1) ?? ''
  if (!rules.multiclass) return current
  const choices = rules.classes
    .filter(({ id, archived }) => !archived || sheet.classes.includes(id))
    .map((entry) => ({
      id: entry.id,
      label: entry.name,
      detail: `${entry.name} ${levelsIn(sheet, entry.id) + 1}${entry.hitDie ? ` · d${entry.hitDie}` : ''}`,
      illegal: objection(rules, sheet, entry),
    }))
  return ask.choose({ key: 'id', prompt: 'Which class?', choices, usual: current }) ?? current
}
