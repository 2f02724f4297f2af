import { valueOf } from '../../../../src/rules/money.ts'
import { readMoney } from '../../../../src/rules/lines/price.ts'
import { diceOf } from '../../check.js'

function secondBestiary(check, monsters) {
  for (const { name, hit_points, hit_points_roll, size, type, xp } of monsters) {
    const entry = check.find('monsters', name.replace(/, \w+ Form$/, ''))
    if (!entry) continue
    const [kind] = type.replace(/swarm of Tiny (\w+)s/, '$1').split(' ')
    check.agree('monsters', entry, {
      hp: [entry.hp, `${hit_points} (${hit_points_roll})`],
      xp: [check.xpOf(entry), xp],
      tags: [entry.tags.slice(0, 2), [kind, size.toLowerCase()]],
    })
  }
}

/** Ours are read from each action's text, and the source has a table of them too. */
function attackTable(check, table) {
  const creatures = new Map(table('Creature').map(({ pk, fields }) => [pk, fields.name]))
  const actions = new Map(table('CreatureAction').map(({ pk, fields }) => [pk, fields]))
  const byAction = Map.groupBy(table('CreatureActionAttack'), ({ fields }) => fields.parent)
  for (const [id, rows] of byAction) {
    const { name, parent, action_type } = actions.get(id)
    const entry = action_type === 'ACTION' && check.find('monsters', creatures.get(parent))
    if (!entry) continue
    const { bonus, damage, effect } = entry.attacks.find((each) => each.name === name) ?? {}
    const ours = diceOf(`${damage} ${effect}`).split(' ')
    for (const { fields } of rows) {
      // Many of its rows have no dice, and a versatile weapon's has those for two hands.
      const dice = diceOf(`${fields.damage_die_count}${fields.damage_die_type}`.toLowerCase())
      const found = !dice || ours.includes(dice) ? dice : damage
      check.agree('monsters', entry, {
        [name]: [`${bonus} ${found}`, `${fields.to_hit_mod} ${dice}`],
      })
    }
  }
}

function creatures(check, rows) {
  for (const { fields } of rows) {
    const entry = check.find('monsters', fields.name)
    if (!entry) continue
    const [mean, count, sides, plus = 0] = entry.hp.match(/-?\d+/g).map(Number)
    check.agree('monsters', entry, {
      ac: [entry.ac, fields.armor_class],
      mean: [mean, Math.max(1, Math.floor((count * (sides + 1)) / 2) + plus)],
    })
  }
}

function items(check, rows) {
  for (const { fields } of rows) {
    const entry = check.find('gear', fields.name)
    if (!entry) continue
    check.agree('gear', entry, {
      price: [
        valueOf(check.rules, readMoney(check.rules, entry.price).meaning).valueOf(),
        Number(fields.cost),
      ],
      load: [parseInt(entry.facts.Weight) || entry.load, Number(fields.weight)],
    })
  }
}

function spells(check, rows) {
  for (const { fields } of rows) {
    const entry = check.find('spells', fields.name)
    check.agree('spells', entry, {
      tiers: [[...new Set(Object.values(entry.tiers))], fields.level],
    })
  }
}

export function compare(check, source, sourceIn) {
  const table = (name) => JSON.parse(source.text(`${name}.json`))
  secondBestiary(check, JSON.parse(sourceIn('bestiary-5e-srd').text('monsters-cr-xp.json')))
  creatures(check, table('Creature'))
  attackTable(check, table)
  items(check, table('Item'))
  spells(check, table('Spell'))
  for (const { fields } of table('MagicItem')) check.find('magic', fields.name)
}
