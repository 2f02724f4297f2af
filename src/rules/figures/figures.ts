// The figures that a character is played with. Each is worked out afresh, and can explain itself.
import { signed } from '../../wording/words.ts'
import type { Fact } from '../advancement/sheet-view.ts'
import { abilityText, type Sheet } from '../advancement/sheet.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { attacksOf, thac0Of, type Attack } from './attacks.ts'
import { castingOf, type Caster, type SlotPool } from './casting.ts'
import { atLevel, Character, type Feature } from './character.ts'
import { armourClass, savesOf } from './defence.ts'
import { figureMaker, type Figure, type Overruling } from './figure.ts'
import type { KitItem } from './kit.ts'
import { loadOf, speedOf, type Coins, type Load } from './movement.ts'

export interface Outfitted {
  sheet: Sheet
  kit: KitItem[]
  coins: Coins
  overrulings: Overruling[]
}

/** What the game has no rule for is null or empty. */
export interface Figures {
  ac: Figure | null
  thac0: Figure | null
  speed: Figure | null
  load: Load | null
  saves: Figure[]
  attacks: Attack[]
  casters: Caster[]
  pools: SlotPool[]
  features: Omit<Feature, 'effects'>[]
  /** From the columns of their classes, such as a thief's chances. */
  byClass: Fact[]
  byAbility: Fact[]
  cautions: string[]
}

function byClass({ classes }: Character): Fact[] {
  return classes.flatMap(({ columns = {}, levels }) =>
    Object.entries(columns).flatMap(([label, column]) => {
      const cell = atLevel(column, levels)
      return cell === undefined ? [] : { label, text: String(cell) }
    }),
  )
}

function byAbility(character: Character): Fact[] {
  return (character.rules.sheet?.byAbility ?? []).map(({ name, ability, from }) => {
    const row = atLevel(from, character.score(ability).value)
    return { label: name, text: String(row ?? signed(character.modifier(ability).amount)) }
  })
}

function cautionsOf(character: Character): string[] {
  const worn = character.kit.filter(({ place }) => place === 'worn')
  return worn.flatMap((item) => {
    const { gear, name } = item
    if (!gear || gear.kind === 'gear') return []
    const counted = gear.kind === 'weapon' ? item : character[gear.kind]
    if (counted !== item) return `${name} adds nothing while ${counted?.name} is worn`
    return character.mayUse(gear) ? [] : `Not trained to use ${name}`
  })
}

/** A sheet shows a character's own scores, so it says where the figures go by another. */
function borrowedScores(character: Character): string[] {
  const { rules } = character
  return rules.abilities.list.flatMap(({ id, name }) => {
    const { value, by } = character.score(id)
    return by ? `${name} counts as ${abilityText(rules, value)} with ${by}` : []
  })
}

export function figuresOf(rules: Ruleset, { sheet, kit, coins, overrulings }: Outfitted): Figures {
  const character = new Character(rules, sheet, kit)
  const make = figureMaker(overrulings)
  const load = loadOf(character, make, coins)
  return {
    ac: armourClass(character, make),
    thac0: thac0Of(character, make),
    speed: speedOf(character, make, load),
    load,
    saves: savesOf(character, make),
    attacks: attacksOf(character, make),
    ...castingOf(character, make),
    features: character.features.map(({ name, from, level }) => ({ name, from, level })),
    byClass: byClass(character),
    byAbility: byAbility(character),
    cautions: [...cautionsOf(character), ...borrowedScores(character)],
  }
}

/** Each figure that can be overruled. */
export function everyFigure(figures: Figures): Figure[] {
  const { ac, thac0, speed, load, saves, attacks, casters, pools } = figures
  return [
    ...[ac, thac0, speed, load?.carried, load?.capacity],
    ...saves,
    ...attacks.flatMap(({ toHit, damage }) => [toHit, damage]),
    ...casters.flatMap(({ limits, save, attack }) => [...Object.values(limits), save, attack]),
    ...pools.flatMap(({ tiers }) => tiers.map(({ slots }) => slots)),
  ].flatMap((figure) => figure ?? [])
}
