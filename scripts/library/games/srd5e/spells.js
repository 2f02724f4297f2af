import { capital, filled, firstDice } from '../../wording.js'
import { rowsOf } from './open5e.js'

const COMPONENTS = { verbal: 'V', somatic: 'S', material: 'M' }

function spell({ name, level: tier, classes, duration, concentration, ritual, ...row }) {
  const components = Object.entries(COMPONENTS).flatMap(([key, letter]) => (row[key] ? letter : []))
  return {
    name,
    tier,
    tiers: Object.fromEntries(classes.toSorted().map((id) => [id.replace('srd_', ''), tier])),
    range: row.range_text.replace('feet', 'ft'),
    duration: concentration ? `Concentration, up to ${duration}` : capital(duration),
    dice: row.damage_roll || firstDice(row.desc),
    tags: [row.school, ...Object.keys(filled({ ritual, concentration }))],
    facts: filled({
      'Casting time': capital(row.casting_time.replace(/^\d+/, '$& ').replace('-', ' ')),
      Components: components.join(', '),
      Save: row.saving_throw_ability.slice(0, 3).toUpperCase(),
      Damage: row.damage_types.join(', '),
    }),
  }
}

export const spells = (source) => rowsOf(source, 'Spell').map(spell)
