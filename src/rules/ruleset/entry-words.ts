import { listed, signed } from '../../wording/words.ts'
import { abilityName, optionName, rankableName } from './lookup.ts'
import type { CharacterClass, Option, Ruleset } from './schema.ts'

type Fact = [label: string, text: string | number | undefined]

function primeText(rules: Ruleset, { primeRequisites }: CharacterClass): string {
  const rows = primeRequisites.map(({ atLeast, percent }) => {
    const needs = Object.entries(atLeast).map(([id, n]) => `${abilityName(rules, id)} ${n}+`)
    return `${listed(needs)}: ${percent === 0 ? 'none' : `${signed(percent)}%`}`.replaceAll(
      ' ',
      '\u00a0',
    )
  })
  return rows.join(', ')
}

/** What there is to say of a class, by heading. */
export function classFacts(rules: Ruleset, entry: CharacterClass): [string, string][] {
  const abilities = (ids: string[]): string => listed(ids.map((id) => abilityName(rules, id)))
  const { spells, hitDie } = entry
  const facts: Fact[] = [
    ['Hit Die', hitDie && `d${hitDie}`],
    [`Fixed ${rules.hitPoints.name}`, entry.fixedHp],
    ['Once dice stop', entry.hpAfterDice && `${signed(entry.hpAfterDice)} a level`],
    ['XP adjustment', primeText(rules, entry)],
    ['Primary', listed(entry.primary.map(abilities), 'or')],
    ['Class abilities', abilities(entry.abilities)],
    ['Access', entry.categories.map((id) => rankableName(rules, id)).join(', ')],
    ...Object.entries(entry.proficiencies).map(([h, all]): Fact => [h, all.join(', ')]),
    ['Spells', spells && `${spells.kind}, to tier ${spells.slots.at(-1)?.length}`],
    ...entry.bonuses.map(({ level, name }): Fact => [`Level ${level}`, name]),
  ]
  return facts.flatMap(([label, text]) => (text ? [[label, String(text)]] : []))
}

export function optionText(rules: Ruleset, option: Option): string {
  const needs = option.requires.map((id) => optionName(rules, id))
  return [
    needs.length > 0 && `needs ${listed(needs)}`,
    option.repeatable && 'repeatable',
    option.hpPerLevel !== 0 && `${signed(option.hpPerLevel)} ${rules.hitPoints.name} a level`,
    option.opens.length > 0 && 'brings a further pick',
    option.categories.map((id) => rankableName(rules, id)).join(', '),
  ]
    .filter(Boolean)
    .join(' · ')
}
