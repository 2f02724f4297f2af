import { signed } from '../../../../src/wording/words.ts'
import { capital, filled, plainDice } from '../../wording.js'
import { attackOf, routineOf, saveIn, usesOf } from './attacks.js'
import { rowsOf } from './open5e.js'

const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma']
const FRACTIONS = { 0.125: '1/8', 0.25: '1/4', 0.5: '1/2' }

const short = (ability) => ability.slice(0, 3).toUpperCase()
const listed = (parts) => parts.filter(Boolean).join(', ')

function movementOf(row) {
  const modes = ['burrow', 'climb', 'fly', 'swim'].map(
    (mode) => row[mode] && `${mode} ${row[mode]} ft`,
  )
  return listed([`${row.walk ?? 0} ft`, ...modes, row.hover && 'hover'])
}

/** Every save, so that nobody need work one out from a score. */
function savesOf(row) {
  // The mounts have a 0 for every save and skill that they lack.
  const isZeroed = ABILITIES.every((ability) => row[`saving_throw_${ability}`] === 0)
  const bonusOf = (ability) =>
    (isZeroed ? null : row[`saving_throw_${ability}`]) ??
    Math.floor((row[`ability_score_${ability}`] - 10) / 2)
  return listed(ABILITIES.map((ability) => `${short(ability)} ${signed(bonusOf(ability))}`))
}

function factsOf(row, actions) {
  const senses = ['blindsight', 'darkvision', 'tremorsense', 'truesight'].map(
    (sense) => row[`${sense}_range`] && `${sense} ${row[`${sense}_range`]} ft`,
  )
  const skills = Object.entries(row)
    .filter(([key, bonus]) => key.startsWith('skill_bonus_') && bonus)
    .map(([key, bonus]) => `${capital(key.slice(12).replaceAll('_', ' '))} ${signed(bonus)}`)
  const named = (type) => listed(actions.map((each) => each.action_type === type && each.name))
  return filled({
    Abilities: listed(ABILITIES.map((each) => `${short(each)} ${row[`ability_score_${each}`]}`)),
    Alignment: capital(row.alignment),
    Armor: row.armor_detail,
    Skills: listed(skills),
    Senses: listed([...senses, `passive Perception ${row.passive_perception}`]),
    Vulnerable: row.damage_vulnerabilities_display,
    Resists: row.damage_resistances_display,
    Immune: row.damage_immunities_display,
    'Immune to conditions': row.condition_immunities_display,
    Languages: listed(row.languages.map((each) => capital(each.replace('-', ' ')))),
    Reactions: named('REACTION'),
    'Legendary actions': named('LEGENDARY_ACTION'),
  })
}

/** A metallic dragon's "Breath Weapons" are an action each. */
function parted(action) {
  const parts = [...action.desc.matchAll(/\*\*(.+?)\.\*\* (.*)/g)]
  if (action.name !== 'Breath Weapons' || parts.length === 0) return action
  return parts.map(([, name, desc]) => ({ ...action, name, desc }))
}

function traitOf(action) {
  const figures = listed([saveIn(action.desc), usesOf(action)])
  return figures ? `${action.name} (${figures})` : action.name
}

function monster(row, all) {
  const actions = all.filter(({ action_type }) => action_type === 'ACTION').flatMap(parted)
  const multiattack = actions.find(({ name }) => name.startsWith('Multiattack'))
  const others = actions.filter((each) => each !== multiattack)
  const challenge = Number(row.challenge_rating)
  return {
    name: row.name,
    aliases: /^Adult \w+ Dragon$/.test(row.name) ? [row.name.replace('Adult ', '')] : [],
    rating: `CR ${FRACTIONS[challenge] ?? challenge}`,
    ac: String(row.armor_class),
    hp: row.hit_dice ? `${row.hit_points} (${plainDice(row.hit_dice)})` : String(row.hit_points),
    attacks: routineOf(row.name, others.map(attackOf).filter(Boolean), multiattack?.desc),
    movement: movementOf(row),
    saves: savesOf(row),
    tags: [
      row.type,
      row.size,
      ...row.environments.map((each) => each.replace(/^srd_/, '').replaceAll('-', ' ')),
    ],
    traits: others.filter((each) => !attackOf(each)).map(traitOf),
    facts: factsOf(row, all),
  }
}

export function monsters(source) {
  const inOrder = rowsOf(source, 'CreatureAction').sort(
    (a, b) => a.order_in_statblock - b.order_in_statblock,
  )
  const actions = Map.groupBy(inOrder, ({ parent }) => parent)
  return rowsOf(source, 'Creature').map((row) => monster(row, actions.get(row.id) ?? []))
}
