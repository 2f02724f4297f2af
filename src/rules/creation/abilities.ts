// A new character's abilities, and the class that goes with them.
import { counted, listed } from '../../wording/words.ts'
import { abilityText } from '../advancement/sheet.ts'
import { extremesOf, roll } from '../dice-expression.ts'
import type { Random } from '../dice.ts'
import { atLevel } from '../figures/character.ts'
import { Refusal } from '../refusal.ts'
import { abilityName, optionName } from '../ruleset/lookup.ts'
import type { CharacterClass, Ruleset } from '../ruleset/schema.ts'
import { oneOf, preferring } from './chance.ts'

type Abilities = Record<string, number>

/** One for each ability. There are none in a game that has no dice for them. */
export function rollTotals({ creation, abilities }: Ruleset, random: Random): number[] {
  const dice = creation?.abilities?.dice
  return dice ? abilities.list.map(() => roll(dice, random).total) : []
}

export function checkTotals({ creation, abilities, name }: Ruleset, totals: number[]): void {
  const refusal = (message: string): Refusal => new Refusal('invalid', message, 'totals')
  const dice = creation?.abilities?.dice
  if (!dice) throw refusal(`${name} has no dice for abilities. Type in the abilities themselves.`)
  const wanted = abilities.list.length
  if (totals.length !== wanted)
    throw refusal(`Give ${counted(wanted, 'total')}, one for each ability, not ${totals.length}.`)
  const [lowest, highest] = extremesOf(dice)
  const odd = totals.find((total) => total < lowest || total > highest)
  if (odd !== undefined)
    throw refusal(`${dice} cannot come to ${odd}. Give ${lowest} to ${highest}.`)
}

/** In the order of the dice or, where the game lets them be arranged, as the class would have them. */
export function abilitiesFrom(rules: Ruleset, totals: number[], own: CharacterClass): Abilities {
  const { list, min, max } = rules.abilities
  const { arranged, from } = rules.creation?.abilities ?? {}
  const favoured = [...new Set(arranged ? own.creation?.favours : [])]
  const left = [...totals]
  const best = favoured.flatMap(() => left.splice(left.indexOf(Math.max(...left)), 1))
  const ids = [...new Set([...favoured, ...list.map(({ id }) => id)])]
  return Object.fromEntries(
    [...best, ...left].map((total, n) => {
      const value = from ? (atLevel(from, total) ?? min) : total
      return [ids[n], Math.min(max, Math.max(min, value))]
    }),
  )
}

/** Why the rules for new characters close a class to someone, if they do. */
export function objectionsTo(
  rules: Ruleset,
  { name, creation }: CharacterClass,
  abilities: Abilities,
  options: unknown[] = [],
): string[] {
  const lacking = Object.entries(creation?.minimum ?? {})
    .filter(([id, least]) => (abilities[id] ?? rules.abilities.average) < least)
    .map(([id, least]) => `${abilityName(rules, id)} ${abilityText(rules, least)}`)
  const closed = creation?.without.filter((id) => options.includes(id)) ?? []
  return [
    ...(lacking.length > 0 ? [`The ${name} class needs at least ${listed(lacking)}.`] : []),
    ...closed.map((id) => `The ${name} class is closed to “${optionName(rules, id)}”.`),
  ]
}

/** Of some classes, one that has most use for the best of these abilities. */
export function classFor(
  classes: CharacterClass[],
  abilitiesAs: (own: CharacterClass) => Abilities,
  random: Random,
): CharacterClass | undefined {
  const gift = (own: CharacterClass): number | undefined =>
    abilitiesAs(own)[own.creation?.favours[0] ?? '']
  const best = Math.max(...classes.map((own) => gift(own) ?? -Infinity))
  return oneOf(
    preferring(classes, (own) => (gift(own) ?? best) === best),
    random,
  )
}
