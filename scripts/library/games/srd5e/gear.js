import { titled, uninverted } from '../../wording.js'
import { priceOf, rowsOf } from './open5e.js'

/** The tag of each category that is worth filtering by. */
const TAGS = {
  ammunition: 'ammunition',
  tools: 'tools',
  poison: 'poison',
  'trade-good': 'trade good',
  'land-vehicle': 'vehicle',
  'waterborne-vehicle': 'vessel',
}

function weapon({ damage_dice, damage_type, is_simple, range, long_range }) {
  return {
    kind: 'weapon',
    damage: damage_dice === '0' ? undefined : damage_dice,
    range: range ? `${range}/${long_range} ft` : undefined,
    tags: [is_simple ? 'simple' : 'martial', ...(damage_dice === '0' ? [] : [damage_type])],
  }
}

function armour({ ac_base, ac_add_dexmod, ac_cap_dexmod, ...row }) {
  return {
    kind: 'armour',
    ac: ac_base,
    mostBonus: ac_add_dexmod ? (ac_cap_dexmod ?? undefined) : 0,
    strength: row.strength_score_required ?? undefined,
    tags: [!ac_add_dexmod ? 'heavy' : ac_cap_dexmod ? 'medium' : 'light'],
    facts: row.grants_stealth_disadvantage ? { Stealth: 'Disadvantage' } : {},
  }
}

export function gear(source) {
  const [weapons, armours] = ['Weapon', 'Armor'].map((table) => rowsOf(source, table))
  return rowsOf(source, 'Item').map(({ name, category, cost, weight, ...item }) => {
    const common = { name: titled(uninverted(name)), price: priceOf(cost), load: Number(weight) }
    if (category === 'weapon')
      return { ...common, ...weapon(weapons.find(({ id }) => id === item.weapon)) }
    if (category === 'armor')
      return { ...common, ...armour(armours.find(({ id }) => id === item.armor)) }
    const tags = category in TAGS ? [TAGS[category]] : []
    // Nobody carries a cart or a cow.
    if (!category.endsWith('vehicle') && common.load < 75) return { ...common, tags }
    return { ...common, tags, load: 0, facts: common.load ? { Weight: `${common.load} lb` } : {} }
  })
}
