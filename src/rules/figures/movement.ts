// What a character carries, and how fast that lets them go.
import { headOf } from '../../wording/names.ts'
import { counted, figure } from '../../wording/words.ts'
import type { Reason } from '../advancement/sheet.ts'
import { fraction } from '../exact.ts'
import { abilityName } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Character } from './character.ts'
import { totalOf, type Figure, type MakeFigure } from './figure.ts'
import type { KitItem } from './kit.ts'

type SheetRules = Required<NonNullable<Ruleset['sheet']>>

/** Counted one by one, whatever they are worth. `carried` is null until the GM says. */
export interface Coins {
  owned: number
  carried: number | null
}

export interface Load {
  carried: Figure
  capacity: Figure
  unit: string
  coins: number
}

const rounded = (amount: number): number => Math.round(amount * 100) / 100

function unlistedLoad({ trifles, unlisted }: SheetRules['load'], name: string): string {
  const head = headOf(name)
  return trifles?.names.some((each) => each.toLowerCase() === head) ? trifles.load : unlisted
}

/** A bundle that has been begun takes the room of a whole one. */
export function loadOfItem(rules: SheetRules['load'], item: KitItem): number {
  const { load, gear, quantity, listedAs, name } = item
  const each = load ?? (gear && rules.sundries > 0 ? '0' : unlistedLoad(rules, listedAs ?? name))
  return rounded(fraction(each).valueOf() * Math.ceil(quantity / (gear?.bundle ?? 1)))
}

function strengthOf(character: Character): number {
  const ability = character.rules.sheet?.load?.ability
  return ability ? character.score(ability).value : 0
}

export function loadOf(character: Character, make: MakeFigure, purse: Coins): Load | null {
  const rules = character.rules.sheet?.load
  if (!rules) return null
  const { unit, base, perPoint, ability, sundries } = rules
  const coins = Math.max(0, Math.min(purse.owned, purse.carried ?? rules.pocket))
  const hasSundries = character.kit.some(({ gear, load }) => gear && load === undefined)
  const lines = [
    ...character.kit.map((item) => ({
      amount: loadOfItem(rules, item),
      why: item.quantity > 1 ? `${item.name} × ${figure(item.quantity)}` : item.name,
    })),
    { amount: hasSundries ? sundries : 0, why: 'Other gear' },
    { amount: Math.floor(coins / rules.coinsPerUnit), why: counted(coins, 'coin') },
  ]
  const strength = strengthOf(character)
  const name = ability ? abilityName(character.rules, ability) : ''
  const limits = [
    { amount: base, why: 'Anyone' },
    {
      amount: strength * perPoint,
      why: perPoint === 1 ? name : `${name} ${strength} × ${perPoint}`,
    },
    ...character.bonuses('capacity'),
  ]
  const isSomething = ({ amount }: Reason): boolean => amount !== 0
  return {
    carried: make('load', 'Load', lines.filter(isSomething)),
    capacity: make('capacity', 'Can carry', limits.filter(isSomething)),
    unit,
    coins,
  }
}

function speedText({ names, inCombat }: SheetRules['speed'], feet: number): string {
  if (inCombat) return `${feet}′ (${fraction(inCombat).mul(feet).floor().valueOf()}′)`
  return names[feet] ?? `${feet} ft`
}

/** The top speed of a load that slows its bearer. */
function limitOf(character: Character, { carried, capacity, unit }: Load): Reason | undefined {
  // Whatever lets them carry more raises each lesser limit by the whole of that, not by a part.
  const aid = totalOf(character.bonuses('capacity'))
  const limitAt = (part: number): number => part * capacity.value + Math.max(0, 1 - part) * aid
  return character.rules.sheet?.load?.slowing
    .map(({ over, speed }) => ({ speed, over: limitAt(fraction(over).valueOf()) }))
    .filter(({ over }) => carried.value > over)
    .map(({ over, speed }) => ({ amount: speed, why: `A load of over ${figure(over)} ${unit}` }))
    .sort((a, b) => a.amount - b.amount)[0]
}

export function speedOf(character: Character, make: MakeFigure, load: Load | null): Figure | null {
  const rules = character.rules.sheet?.speed
  if (!rules) return null
  const { armour } = character
  const isTooWeak =
    strengthOf(character) < (armour?.gear?.strength ?? -Infinity) &&
    !character.effects.some(({ anyArmour }) => anyArmour)
  const lines = [
    { amount: rules.base, why: 'Unhindered' },
    ...character.bonuses('speed'),
    { amount: isTooWeak ? -rules.tooWeak : 0, why: `Not strong enough for ${armour?.name}` },
  ]
  const limit = load && limitOf(character, load)
  if (limit) lines.push({ ...limit, amount: Math.min(0, limit.amount - totalOf(lines)) })
  return make('speed', 'Speed', lines, (feet) => speedText(rules, feet))
}
