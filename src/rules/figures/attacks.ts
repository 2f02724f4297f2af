import { signed } from '../../wording/words.ts'
import type { Reason } from '../advancement/sheet.ts'
import type { Gear } from '../library/schema.ts'
import { atLevel, type Character } from './character.ts'
import { negated, type Figure, type MakeFigure } from './figure.ts'
import type { KitItem } from './kit.ts'

export interface Attack {
  itemId: number
  name: string
  toHit: Figure
  /** Its value is what is added to the dice, and its text has the dice too: "1d8+2". */
  damage: Figure
  range: string | null
  tags: string[]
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
function usesOf(character: Character, name: string, gear: Gear): Use[] {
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

function attacksWith(character: Character, make: MakeFigure, item: KitItem): Attack[] {
  const { gear, id } = item
  if (!gear?.damage) return []
  const { damage, twoHanded, range, tags } = gear
  const rules = character.rules.sheet?.attacks
  const untrained = { amount: 0, why: 'Not proficient' }
  const skill =
    classAttack(character) ?? (character.mayUse(gear) ? character.proficiency : untrained)
  const magic = { amount: item.bonus, why: item.name }
  return usesOf(character, item.name, gear).map(({ name, isMissile, ability }) => {
    const key = `${id}:${isMissile ? 'missile' : 'melee'}`
    const aim = [
      ...character.bonuses('attack'),
      ...(isMissile ? character.bonuses('missileAttack') : []),
    ]
    const force = !isMissile || rules?.missileDamage ? [ability] : []
    const dice = [damage, ...(twoHanded && !isMissile ? [twoHanded] : [])]
    return {
      itemId: id,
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

/** Like weapons make one attack, and what is in hand comes first. */
export function attacksOf(character: Character, make: MakeFigure): Attack[] {
  if (!character.rules.sheet?.attacks) return []
  const rank = ({ place, gear }: KitItem): number =>
    place === 'worn' ? 0 : gear?.kind === 'weapon' ? 1 : 2
  const items = character.kit.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id)
  const alike = Map.groupBy(
    items,
    ({ name, gear, bonus }) => `${name.toLowerCase()} ${gear?.name} ${bonus}`,
  )
  return [...alike.values()].flatMap(([item]) => (item ? attacksWith(character, make, item) : []))
}

export function thac0Of(character: Character, make: MakeFigure): Figure | null {
  const [from, attack] = [character.rules.sheet?.armour?.descendingFrom, classAttack(character)]
  if (from === undefined || !attack) return null
  const lines = [{ amount: from, why: 'To hit AC 0' }, ...negated([attack])]
  return make('thac0', 'THAC0', lines, (value) => `${value} [${signed(from - value)}]`)
}
