import { signed } from '../../wording/words.ts'
import type { Reason } from '../advancement/sheet.ts'
import type { Gear } from '../library/schema.ts'
import { atLevel, covers, type Character } from './character.ts'
import { negated, type Figure, type MakeFigure } from './figure.ts'
import type { KitItem } from './kit.ts'

export interface Attack {
  /** Null for an unarmed strike. */
  itemId: number | null
  name: string
  toHit: Figure
  /** Its value is what is added to the dice, and its text has the dice too: "1d8+2". */
  damage: Figure
  range: string | null
  tags: string[]
}

type Weapon = Pick<Gear, 'damage' | 'twoHanded' | 'melee' | 'range' | 'finesse' | 'tags'>

/** What an attack is made with. */
interface Arm {
  itemId: number | null
  name: string
  weapon: Weapon
  bonus: number
  isTrained: boolean
}

interface Use {
  name: string
  isMissile: boolean
  /** The ability that is added to hit. */
  ability: Reason
}

/** The best that any of their classes gives, in a game with tables for it. */
function classAttack({ classes }: Character): Reason | undefined {
  return classes
    .flatMap(({ attack, levels, name }) => {
      const amount = atLevel(attack, levels)
      return amount === undefined ? [] : { amount, why: `${name} ${levels}` }
    })
    .sort((a, b) => b.amount - a.amount)[0]
}

/** A dagger is two attacks, unless throwing it changes nothing. */
function usesOf(character: Character, name: string, gear: Weapon): Use[] {
  const rules = character.rules.sheet?.attacks
  const [strength, agility] = [character.modifier(rules?.melee), character.modifier(rules?.missile)]
  const best = gear.finesse && agility.amount > strength.amount ? agility : strength
  if (!gear.melee) return [{ name, isMissile: true, ability: gear.finesse ? best : agility }]
  const melee = { name, isMissile: false, ability: best }
  if (!gear.range || rules?.thrownAsMelee) return [melee]
  return [melee, { name: `${name}, thrown`, isMissile: true, ability: agility }]
}

/** "1d6+1" and 2 make "1d6+3". */
function withBonus(dice: string, bonus: number): string {
  const [, bare = dice, own = 0] = /^(.*d\d+)([+-]\d+)$/.exec(dice) ?? []
  const added = Number(own) + bonus
  return added === 0 ? bare : `${bare}${signed(added)}`
}

/** A martial artist's die takes the place of a lesser one. */
function withArts(weapon: Weapon, die: number): Weapon {
  const atLeast = (dice?: string): string | undefined =>
    dice?.replace(/^1?d(\d+)/, (own, sides) => (Number(sides) < die ? `1d${die}` : own))
  const [damage, twoHanded] = [atLeast(weapon.damage), atLeast(weapon.twoHanded)]
  return {
    ...weapon,
    finesse: true,
    damage,
    twoHanded: twoHanded === damage ? undefined : twoHanded,
  }
}

/** Like weapons make one attack, and what is in hand comes first. */
function armsOf(character: Character): Arm[] {
  const rank = ({ place, gear }: KitItem): number =>
    place === 'worn' ? 0 : gear?.kind === 'weapon' ? 1 : 2
  const items = character.kit.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id)
  const alike = Map.groupBy(
    items,
    ({ name, gear, bonus }) => `${name.toLowerCase()} ${gear?.name} ${bonus}`,
  )
  const arts = character.effects.findLast(({ martialArts }) => martialArts)?.martialArts
  const held = [...alike.values()].flatMap(([item]): Arm | [] => {
    if (!item?.gear) return []
    const { id: itemId, name, gear, bonus } = item
    const suits = arts && gear.melee && arts.weapons.some((each) => covers(each, gear))
    const weapon = suits ? withArts(gear, arts.die) : gear
    return { itemId, name, weapon, bonus, isTrained: character.mayUse(gear) }
  })
  if (!arts) return held
  const weapon = { damage: `1d${arts.die}`, melee: true, finesse: true, tags: [] }
  return [...held, { itemId: null, name: 'Unarmed strike', weapon, bonus: 0, isTrained: true }]
}

/** Every attack follows a THAC0 that has been overruled. */
function skillOf(character: Character, make: MakeFigure, isTrained: boolean): Reason {
  const [thac0, from] = [thac0Of(character, make), character.rules.sheet?.armour?.descendingFrom]
  if (thac0?.overruled && from !== undefined)
    return { amount: from - thac0.value, why: `THAC0 ${thac0.value}` }
  const untrained = { amount: 0, why: 'Not proficient' }
  return classAttack(character) ?? (isTrained ? character.proficiency : untrained)
}

function attacksWith(character: Character, make: MakeFigure, arm: Arm): Attack[] {
  const { itemId, weapon } = arm
  const { damage, twoHanded, range, tags } = weapon
  if (!damage) return []
  const rules = character.rules.sheet?.attacks
  const skill = skillOf(character, make, arm.isTrained)
  const magic = { amount: arm.bonus, why: arm.name }
  return usesOf(character, arm.name, weapon).map(({ name, isMissile, ability }) => {
    const key = `${itemId ?? 'unarmed'}:${isMissile ? 'missile' : 'melee'}`
    const aim = [
      ...character.bonuses('attack'),
      ...(isMissile ? character.bonuses('missileAttack') : []),
    ]
    const force = !isMissile || rules?.missileDamage ? [ability] : []
    const dice = [damage, ...(twoHanded && !isMissile ? [twoHanded] : [])]
    return {
      itemId,
      name,
      toHit: make(`hit:${key}`, `${name}, to hit`, [skill, ability, magic, ...aim], signed),
      damage: make(
        `damage:${key}`,
        `${name}, damage`,
        [{ amount: 0, why: dice.join(' or ') }, ...force, magic, ...character.bonuses('damage')],
        (bonus) => dice.map((each) => withBonus(each, bonus)).join(' / '),
      ),
      range: isMissile || rules?.thrownAsMelee ? (range ?? null) : null,
      tags,
    }
  })
}

export function attacksOf(character: Character, make: MakeFigure): Attack[] {
  if (!character.rules.sheet?.attacks) return []
  return armsOf(character).flatMap((arm) => attacksWith(character, make, arm))
}

export function thac0Of(character: Character, make: MakeFigure): Figure | null {
  const [from, attack] = [character.rules.sheet?.armour?.descendingFrom, classAttack(character)]
  if (from === undefined || !attack) return null
  const lines = [{ amount: from, why: 'To hit AC 0' }, ...negated([attack])]
  return make('thac0', 'THAC0', lines, (value) => `${value} [${signed(from - value)}]`)
}
